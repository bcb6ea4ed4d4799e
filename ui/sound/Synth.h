#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coil::synth {

inline constexpr int sampleRate = 44100;

enum class Voice : std::uint8_t { Round, Bell, Reed, Noise };

/// A note that is struck and dies away, sliding from one pitch to another as it does.
struct Note {
    Voice voice = Voice::Round;
    int startMs = 0;
    int lengthMs = 0;
    double fromHertz = 0;
    double toHertz = 0;
    double loudness = 0;
};

using Tune = std::vector<Note>;

/// From -1 to 1, if the notes that overlap are not too loud together.
std::vector<double> render(const Tune& tune);

/// A mono 16-bit WAV file.
std::string waveFile(const std::vector<double>& samples);

} // namespace coil::synth
