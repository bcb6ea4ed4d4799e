#include "core/formats/TurnCoding.h"

#include "core/game/Level.h"

namespace coil {
namespace {

/// The chance that a decision is "yes", in 65,536ths, learnt from the decisions so far.
class Odds {
public:
    std::uint32_t ofYes() const { return m_ofYes; }

    void learn(bool isYes)
    {
        constexpr int inertia = 5;
        if (isYes)
            m_ofYes += (65536 - m_ofYes) >> inertia;
        else
            m_ofYes -= m_ofYes >> inertia;
    }

private:
    std::uint32_t m_ofYes = 32768;
};

/// The numbers that the decisions so far leave open, less the leading bytes that they share.
class Interval {
public:
    std::uint32_t lastYes(const Odds& odds) const
    {
        return m_low + std::uint32_t((std::uint64_t{m_high - m_low} * odds.ofYes()) >> 16);
    }

    /// Calls `settle` with each byte that the decision leaves in no doubt.
    template <typename Settle>
    void narrow(Odds& odds, bool isYes, Settle settle)
    {
        if (isYes)
            m_high = lastYes(odds);
        else
            m_low = lastYes(odds) + 1;
        odds.learn(isYes);
        while (m_low >> 24 == m_high >> 24) {
            settle(static_cast<char>(m_high >> 24));
            m_low <<= 8;
            m_high = m_high << 8 | 0xff;
        }
    }

    /// Followed by zeros, it lies in the interval.
    char closingByte() const { return static_cast<char>(m_high >> 24); }

private:
    std::uint32_t m_low = 0;
    std::uint32_t m_high = 0xffffffff;
};

/// Spells one seat's turns as decisions: straight on? If not, right? If not, left? The odds
/// depend on the two turns before.
class SeatSpelling {
public:
    /// `decide(odds, direction)` says whether the turn is that direction.
    template <typename Decide>
    Direction next(Decide decide)
    {
        constexpr std::array quartersByLikelihood{0, 1, 3, 2};
        const auto candidate = [&](int place) {
            return turnedClockwise(m_last, quartersByLikelihood[place]);
        };
        int place = 0;
        while (place < 3 && !decide(m_odds[m_history][place], candidate(place)))
            ++place;
        m_history = (m_history * 4 + place) % 16;
        m_last = candidate(place);
        return m_last;
    }

private:
    std::array<std::array<Odds, 3>, 16> m_odds;
    int m_history = 0;
    Direction m_last = Direction::Up;
};

} // namespace

QByteArray packTurns(std::span<const Turns> turns, int seats)
{
    QByteArray packed;
    Interval interval;
    std::array<SeatSpelling, maxSnakes> spellings;
    for (const Turns step : turns) {
        for (int seat = 0; seat < seats; ++seat) {
            spellings[seat].next([&](Odds& odds, Direction candidate) {
                const bool isYes = step[seat] == candidate;
                interval.narrow(odds, isYes, [&](char byte) { packed += byte; });
                return isYes;
            });
        }
    }
    return packed + interval.closingByte();
}

std::vector<Turns> unpackTurns(const QByteArray& packed, std::int64_t steps, int seats)
{
    std::uint32_t window = 0;
    qsizetype position = 0;
    const auto readByte = [&](char /*settled*/) {
        window = window << 8 | (position < packed.size() ? std::uint8_t(packed[position++]) : 0);
    };
    for (int count = 0; count < 4; ++count)
        readByte(0);

    Interval interval;
    const auto decide = [&](Odds& odds, Direction /*candidate*/) {
        const bool isYes = window <= interval.lastYes(odds);
        interval.narrow(odds, isYes, readByte);
        return isYes;
    };
    std::array<SeatSpelling, maxSnakes> spellings;
    std::vector<Turns> turns(steps);
    for (Turns& step : turns) {
        for (int seat = 0; seat < seats; ++seat)
            step.set(seat, spellings[seat].next(decide));
    }
    return turns;
}

} // namespace coil
