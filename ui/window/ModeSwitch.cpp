#include "ui/window/ModeSwitch.h"

namespace coil {

void ModeSwitch::add(Mode& mode)
{
    m_modes << &mode;
    connect(&mode, &Mode::activationRequested, this, [this, &mode] { switchTo(mode); });
}

bool ModeSwitch::mayClose() const
{
    return std::all_of(m_modes.begin(), m_modes.end(), [](Mode* mode) { return mode->mayClose(); });
}

void ModeSwitch::switchTo(Mode& mode)
{
    if (m_current == &mode)
        return;
    if (Mode* before = std::exchange(m_current, &mode))
        before->setActive(false);
    mode.setActive(true);
    emit currentChanged();
}

} // namespace coil
