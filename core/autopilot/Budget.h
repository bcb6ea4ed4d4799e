#pragma once

namespace coil {

/// How much more a search may do. It counts nodes, never time, so that a seed gives the same game
/// on every machine.
class Budget {
public:
    explicit Budget(int nodes)
        : m_left(nodes)
    {
    }

    int left() const { return m_left; }
    bool isSpent() const { return m_left <= 0; }
    void spend(int nodes = 1) { m_left -= nodes; }

private:
    int m_left;
};

} // namespace coil
