#include "ui/sound/Tunes.h"

#include <fstream>

using namespace coil;

/// Writes each sound as NAME.wav into the current folder.
int main()
{
    for (std::size_t index = 0; index < soundNames.size(); ++index) {
        std::ofstream file(std::string(soundNames[index]) + ".wav", std::ios::binary);
        file << synth::waveFile(synth::render(synth::tuneOf(static_cast<Sound>(index))));
        if (!file.flush())
            return 1;
    }
    return 0;
}
