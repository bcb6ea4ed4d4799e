#pragma once

#include "ui/sound/Sound.h"

#include <QObject>

namespace coil {

/// What the sound plugin offers. Qt Multimedia is kept in a plugin because merely linking it
/// would add a quarter to the time and a fifth to the memory that Coil takes to start.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// The gain is from 0 to 1. With no device, nothing happens.
    virtual void play(Sound sound, double gain) = 0;
};

} // namespace coil

Q_DECLARE_INTERFACE(coil::Speaker, "coil.Speaker/1")
