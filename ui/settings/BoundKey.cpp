#include "ui/settings/BoundKey.h"

#include "ui/play/SteeringKeys.h"

#include <QKeyEvent>

namespace coil {
namespace {

bool isBindable(Qt::Key key)
{
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)
                            || key == Qt::Key_AltGr || key == Qt::Key_Super_L
                            || key == Qt::Key_Super_R;
    return key != 0 && key != Qt::Key_unknown && !isModifier;
}

} // namespace

std::optional<BoundKey> BoundKey::of(const QKeyEvent& event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    if (!isBindable(key))
        return std::nullopt;
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::GroupSwitchModifier;
    // Shift is how a sign such as + is typed, and no part of its name.
    if (QChar::isPunct(char32_t(key)) || QChar::isSymbol(char32_t(key)))
        modifiers.setFlag(Qt::ShiftModifier, false);
    return BoundKey{modifiers | key, SteeringKeys::Key::of(event).position};
}

std::optional<BoundKey> BoundKey::fromSetting(const QString& text)
{
    bool isNumber = false;
    const quint32 position = text.section(':', 0, 0).toUInt(&isNumber);
    const QKeySequence keys = QKeySequence::fromString(text.section(':', 1));
    if (!isNumber || keys.count() != 1 || !isBindable(keys[0].key()))
        return std::nullopt;
    return BoundKey{keys[0], position};
}

QString BoundKey::toSetting() const
{
    return QString::number(position) + ':' + QKeySequence(combination).toString();
}

QString BoundKey::name() const
{
    return QKeySequence(combination).toString(QKeySequence::NativeText);
}

bool BoundKey::isChord() const
{
    return combination.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier
                                                        | Qt::MetaModifier);
}

} // namespace coil
