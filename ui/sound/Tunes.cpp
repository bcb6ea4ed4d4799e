#include "ui/sound/Tunes.h"

#include <cmath>

namespace coil::synth {
namespace {

/// Bells one after another, given in semitones above the C over middle C. The last rings on.
Tune chime(const std::vector<int>& semitones, int gapMs, int lastMs, int startMs = 0)
{
    Tune tune;
    for (const int semitone : semitones) {
        const double hertz = 523.25 * std::exp2(semitone / 12.0);
        tune.push_back(
            {Voice::Bell, startMs + gapMs * int(tune.size()), 3 * gapMs, hertz, hertz, 0.5});
    }
    tune.back().lengthMs = lastMs;
    return tune;
}

} // namespace

Tune tuneOf(Sound sound)
{
    switch (sound) {
    case Sound::Eat:
        return {{Voice::Noise, 0, 30, 5000, 2500, 0.15}, {Voice::Round, 0, 120, 440, 1050, 0.6}};
    case Sound::Bonus:
        return chime({9, 14, 16, 21}, 45, 260);
    case Sound::Portal:
        return {{Voice::Round, 0, 150, 900, 260, 0.4}, {Voice::Bell, 90, 220, 260, 1500, 0.4}};
    case Sound::Warning:
        return {{Voice::Reed, 0, 130, 622, 622, 0.45}, {Voice::Reed, 150, 200, 466, 466, 0.45}};
    case Sound::Crash:
        return {{Voice::Noise, 0, 340, 3200, 250, 0.55}, {Voice::Round, 0, 300, 170, 48, 0.45}};
    case Sound::Win:
        return chime({0, 7, 4, 12}, 90, 450);
    case Sound::Record:
        break;
    }
    // It waits for the crash or the win that it follows.
    return chime({2, 7, 11, 9, 14, 19}, 85, 520, 450);
}

} // namespace coil::synth
