#include "ui/play/SteeringKeys.h"

#include "core/formats/Tr.h"

#include <QKeyEvent>

namespace coil {
namespace {

/// A key's place from its PC scan code and its macOS virtual key. 0 means "not known", and A's
/// virtual key is 0, so those count from 1.
constexpr quint32 placeOf([[maybe_unused]] quint32 scanCode, [[maybe_unused]] quint32 virtualKey)
{
#if defined(Q_OS_MACOS)
    return virtualKey + 1;
#elif defined(Q_OS_WIN)
    return scanCode;
#else
    return scanCode + 8;
#endif
}

constexpr std::array<SteeringKeys::Key, 4> arrowKeys{
    {{Qt::Key_Up}, {Qt::Key_Right}, {Qt::Key_Down}, {Qt::Key_Left}}};

constexpr std::array<SteeringKeys::Key, 4> keypadKeys{{{Qt::Key_8, placeOf(0x48, 91)},
                                                       {Qt::Key_6, placeOf(0x4d, 88)},
                                                       {Qt::Key_5, placeOf(0x4c, 87)},
                                                       {Qt::Key_4, placeOf(0x4b, 86)}}};

} // namespace

SteeringKeys::Key SteeringKeys::Key::of(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    const bool isFromKeyboard = event.nativeModifiers() != 0 || event.nativeVirtualKey() != 0;
    return {event.key(), isFromKeyboard ? placeOf(0, event.nativeVirtualKey()) : 0};
#else
    return {event.key(), event.nativeScanCode()};
#endif
}

bool SteeringKeys::Key::matches(const Key& pressed) const
{
    return position != 0 && pressed.position != 0 ? position == pressed.position
                                                  : key == pressed.key;
}

SteeringKeys::SteeringKeys()
    : m_keys{{arrowKeys,
              {{{Qt::Key_W, placeOf(0x11, 13)},
                {Qt::Key_D, placeOf(0x20, 2)},
                {Qt::Key_S, placeOf(0x1f, 1)},
                {Qt::Key_A, placeOf(0x1e, 0)}}},
              {{{Qt::Key_I, placeOf(0x17, 34)},
                {Qt::Key_L, placeOf(0x26, 37)},
                {Qt::Key_K, placeOf(0x25, 40)},
                {Qt::Key_J, placeOf(0x24, 38)}}},
              keypadKeys}}
{
}

std::optional<SteeringKeys::Steer> SteeringKeys::find(const QKeyEvent& event, int sets) const
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    // The last set first: with Num Lock off, the keypad's keys also call themselves arrows.
    for (int set = sets - 1; set >= 0; --set) {
        for (const Direction direction : allDirections) {
            if (key(set, direction).matches(Key::of(event)))
                return Steer{set, direction};
        }
    }
    return std::nullopt;
}

QString SteeringKeys::nameOf(int set) const
{
    if (m_keys[set] == arrowKeys)
        return Tr::tr("Arrows");
    if (m_keys[set] == keypadKeys)
        return Tr::tr("Keypad 8456");
    QStringList names;
    for (const Direction direction :
         {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        names << QKeySequence(key(set, direction).key).toString(QKeySequence::NativeText);
    const QString letters = names.join("");
    return letters.size() == names.size() ? letters : names.join(' ');
}

} // namespace coil
