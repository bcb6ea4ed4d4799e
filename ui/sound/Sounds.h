#pragma once

#include "ui/sound/Sound.h"

#include <QObject>

namespace coil {

/// Where sounds are asked for. It keeps the volume and the mute, and touches no device: whoever
/// has one listens to it.
class Sounds : public QObject {
    Q_OBJECT

public:
    static constexpr int fullVolume = 100;
    static constexpr int defaultVolume = 60;

    /// Starts with the saved settings.
    Sounds();

    int volume() const { return m_volume; }
    bool isMuted() const { return m_isMuted; }

public slots:
    void setVolume(int volume);
    void setMuted(bool isMuted);

    /// Says that a sound is likely soon.
    void expect();
    void play(coil::Sound sound);

signals:
    void mutedChanged(bool isMuted);
    void expected();
    void played(coil::Sound sound, double gain);

private:
    bool isAudible() const { return !m_isMuted && m_volume > 0; }

    int m_volume = defaultVolume;
    bool m_isMuted = false;
};

} // namespace coil
