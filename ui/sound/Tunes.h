#pragma once

#include "ui/sound/Sound.h"
#include "ui/sound/Synth.h"

namespace coil::synth {

Tune tuneOf(Sound sound);

} // namespace coil::synth
