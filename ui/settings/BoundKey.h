#pragma once

#include <QKeyCombination>
#include <QString>

#include <optional>

class QKeyEvent;

namespace coil {

/// A key with its modifiers, as a command can have it.
struct BoundKey {
    QKeyCombination combination;
    quint32 position = 0; ///< On the keyboard, as `SteeringKeys::Key` has it; 0 if not known.

    /// Nothing for a modifier on its own, or a key that Qt cannot name.
    static std::optional<BoundKey> of(const QKeyEvent& event);
    static std::optional<BoundKey> fromSetting(const QString& text);
    QString toSetting() const;

    /// Such as "Ctrl+S".
    QString name() const;
    /// Whether Ctrl, Alt or Meta is held.
    bool isChord() const;

    friend bool operator==(const BoundKey&, const BoundKey&) = default;
};

} // namespace coil
