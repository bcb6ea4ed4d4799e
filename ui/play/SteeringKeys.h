#pragma once

#include "core/game/Direction.h"

#include <QString>

class QKeyEvent;

namespace coil {

/// Which keys steer. There are four sets: one person has the first two, and several have one each.
class SteeringKeys {
public:
    static constexpr int setCount = 4;

    struct Key {
        int key = 0;
        quint32 position = 0; ///< If not 0, the key in that place counts, whatever the layout.

        static Key of(const QKeyEvent& event);
        bool matches(const Key& pressed) const;

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Steer {
        int set = 0;
        Direction direction = Direction::Up;
    };

    /// The arrows, W A S D, I J K L, and the keypad's 8 4 5 6.
    SteeringKeys();

    /// Looks in the first `sets` sets.
    std::optional<Steer> find(const QKeyEvent& event, int sets) const;

    Key key(int set, Direction direction) const { return m_keys[set][indexOf(direction)]; }
    void setKey(int set, Direction direction, Key key) { m_keys[set][indexOf(direction)] = key; }

    /// Such as "Arrows" or "WASD".
    QString nameOf(int set) const;

private:
    std::array<std::array<Key, 4>, setCount> m_keys;
};

} // namespace coil
