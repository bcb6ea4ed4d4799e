#include "ui/sound/Synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace coil::synth {
namespace {

std::size_t samplesIn(int milliseconds)
{
    return std::size_t(milliseconds) * sampleRate / 1000;
}

/// A new level for each cycle, reached smoothly: a rumble whose pitch can slide.
double noiseAt(double cycles)
{
    const auto levelOf = [](double cycle) { return std::sin(cycle * cycle * 12.9898); };
    const double whole = std::floor(cycles);
    return std::lerp(levelOf(whole), levelOf(whole + 1), cycles - whole);
}

double waveAt(Voice voice, double cycles)
{
    const auto partial = [cycles](int n) { return std::sin(2 * std::numbers::pi * n * cycles); };
    switch (voice) {
    case Voice::Round:
        return 0.85 * partial(1) + 0.15 * partial(2);
    case Voice::Bell:
        return 0.7 * partial(1) + 0.2 * partial(2) + 0.1 * partial(4);
    case Voice::Reed:
        return 0.7 * partial(1) + 0.2 * partial(3) + 0.1 * partial(5);
    case Voice::Noise:
        break;
    }
    return noiseAt(cycles);
}

void addNote(std::vector<double>& samples, const Note& note)
{
    const std::size_t start = samplesIn(note.startMs);
    const std::size_t length = samplesIn(note.lengthMs);
    samples.resize(std::max(samples.size(), start + length));
    double cycles = 0;
    for (std::size_t index = 0; index < length; ++index) {
        const double share = double(index) / double(length);
        // It rises from silence and falls to it, or it would click.
        const double attack = std::min(1.0, double(index) / double(samplesIn(4)));
        const double envelope = attack * (1 - share) * (1 - share);
        samples[start + index] += note.loudness * envelope * waveAt(note.voice, cycles);
        cycles += note.fromHertz * std::pow(note.toHertz / note.fromHertz, share) / sampleRate;
    }
}

std::string littleEndian(std::int64_t value, int bytes)
{
    std::string text;
    for (int byte = 0; byte < bytes; ++byte)
        text += static_cast<char>(value >> (8 * byte));
    return text;
}

std::string chunk(const char* tag, const std::string& contents)
{
    return tag + littleEndian(std::ssize(contents), 4) + contents;
}

} // namespace

std::vector<double> render(const Tune& tune)
{
    std::vector<double> samples;
    for (const Note& note : tune)
        addNote(samples, note);
    return samples;
}

std::string waveFile(const std::vector<double>& samples)
{
    constexpr int pcm = 1;
    constexpr int channels = 1;
    constexpr int sampleBytes = 2;
    const std::string format = littleEndian(pcm, 2) + littleEndian(channels, 2)
                               + littleEndian(sampleRate, 4)
                               + littleEndian(sampleRate * sampleBytes, 4)
                               + littleEndian(sampleBytes, 2) + littleEndian(8 * sampleBytes, 2);
    std::string data;
    for (const double sample : samples)
        data += littleEndian(std::lround(std::clamp(sample, -1.0, 1.0) * 32767), sampleBytes);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

} // namespace coil::synth
