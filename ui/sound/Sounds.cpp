#include "ui/sound/Sounds.h"

#include <QSettings>

namespace coil {
namespace {

constexpr const char* volumeSetting = "sound/volume";
constexpr const char* mutedSetting = "sound/muted";

} // namespace

Sounds::Sounds()
{
    const QSettings settings;
    bool isNumber = false;
    const int saved = settings.value(volumeSetting).toInt(&isNumber);
    if (isNumber && saved >= 0 && saved <= fullVolume)
        m_volume = saved;
    m_isMuted = settings.value(mutedSetting).toString() == "true";
}

void Sounds::setVolume(int volume)
{
    m_volume = volume;
    QSettings().setValue(volumeSetting, volume);
}

void Sounds::setMuted(bool isMuted)
{
    if (std::exchange(m_isMuted, isMuted) == isMuted)
        return;
    QSettings().setValue(mutedSetting, isMuted);
    emit mutedChanged(isMuted);
}

void Sounds::expect()
{
    if (isAudible())
        emit expected();
}

void Sounds::play(Sound sound)
{
    // Squared, since the ear hears a slider that is linear in amplitude as all at one end.
    const double share = double(m_volume) / fullVolume;
    if (isAudible())
        emit played(sound, share * share);
}

} // namespace coil
