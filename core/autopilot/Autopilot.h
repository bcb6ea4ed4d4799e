#pragma once

#include "core/autopilot/Plan.h"
#include "core/game/TurnSource.h"

#include <memory>
#include <span>

namespace coil {

/// Steers one snake by the best method that its board allows. It sees only what a player sees, and
/// may be shown any game at any moment: a board that does not follow from its last turn makes it
/// start afresh. It shares nothing with other autopilots, so each can have a thread of its own.
class Autopilot : public TurnSource {
public:
    Autopilot();
    ~Autopilot() override;
    Autopilot(Autopilot&&) noexcept;
    Autopilot& operator=(Autopilot&&) noexcept;

    /// Asked twice about the same board, it answers the same.
    Direction nextTurn(const Board& board, int seat) override;

    /// The moves planned from the head of the board last shown, beginning with the turn just
    /// given and ending at the next meal at the latest. Valid until the next turn.
    std::span<const Segment> route() const;
    /// Whether the game last shown will be won wherever food appears, if every turn is taken.
    bool isWinCertain() const;

private:
    struct Flight;

    std::unique_ptr<Flight> m_flight;
};

} // namespace coil
