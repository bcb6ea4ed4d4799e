#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace coil {

/// Random choices that are the same with every standard library, which its distributions and
/// `std::shuffle` are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    /// Both ends included.
    int between(int low, int high)
    {
        return low + static_cast<int>(m_engine() % static_cast<unsigned>(high - low + 1));
    }

    bool chance(int percent) { return between(0, 99) < percent; }

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[between(0, last)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace coil
