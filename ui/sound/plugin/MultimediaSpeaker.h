#pragma once

#include "ui/sound/Speaker.h"

#include <QAudioDevice>
#include <QSoundEffect>

#include <memory>

namespace coil {

/// Plays on whichever device is the system's default at the time.
class MultimediaSpeaker : public QObject, public Speaker {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "coil.Speaker/1")
    Q_INTERFACES(coil::Speaker)

public:
    MultimediaSpeaker();

    void play(Sound sound, double gain) override;

private:
    void followDefaultDevice();

    QAudioDevice m_device;
    std::vector<std::unique_ptr<QSoundEffect>> m_effects; ///< Empty with no device.
};

} // namespace coil
