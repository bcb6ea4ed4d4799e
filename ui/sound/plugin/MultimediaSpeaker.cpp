#include "ui/sound/plugin/MultimediaSpeaker.h"

#include <QMediaDevices>
#include <QUrl>

namespace coil {

MultimediaSpeaker::MultimediaSpeaker()
{
    followDefaultDevice();
}

void MultimediaSpeaker::play(Sound sound, double gain)
{
    followDefaultDevice();
    if (m_effects.empty())
        return;
    QSoundEffect& effect = *m_effects[static_cast<int>(sound)];
    effect.setVolume(float(gain));
    effect.play();
}

void MultimediaSpeaker::followDefaultDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (std::exchange(m_device, device).id() == device.id())
        return;
    m_effects.clear();
    if (device.isNull())
        return;
    for (const char* name : soundNames) {
        m_effects.push_back(std::make_unique<QSoundEffect>(device));
        m_effects.back()->setSource(QUrl(QString("qrc:/sounds/%1.wav").arg(name)));
    }
}

} // namespace coil
