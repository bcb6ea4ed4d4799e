#pragma once

#include "core/autopilot/Budget.h"
#include "core/autopilot/search/CellMarks.h"
#include "core/autopilot/streets/Trip.h"

namespace coil {

/// The places that could lie on a way to food by a deadline, and when. It is optimistic: it
/// ignores the new path's own body.
class Corridor {
public:
    struct Stop {
        Cell place;
        int latest; ///< The last step in which it is of use to enter.
    };

    enum class Pace : std::uint8_t {
        Patient, ///< Counts on waiting for the body to move on, which takes a wide search to
                 ///< arrange.
        Hasty,   ///< Only through what is free on arrival, and in one pass over the board.
    };

    /// The first step in which a meal looks possible, if there is one.
    std::optional<int> earliestMeal(const Trip& trip, Pace pace, Budget& budget);
    /// At the pace of the last `earliestMeal`. Empty unless the head is in it. On a large board the
    /// budget allows only a band of it.
    const std::vector<Stop>& find(const Trip& trip, int deadline, Budget& budget);

private:
    /// Of the stops from `first` on, keeps those that the head can reach soonest.
    void narrow(std::size_t first, std::size_t width);
    /// Stops at the first food if there is no deadline.
    void spreadFromHead(const Trip& trip, std::optional<int> deadline);
    void spreadFrom(const Trip& trip, Cell place, int step, int needLimit);
    void spreadBackFrom(const Trip& trip, Stop stop, int needLimit);
    void reach(const Trip& trip, Cell place, int step);

    /// Steps are marked one higher, since 0 is for a place that was not reached.
    bool isReachedBefore(Cell place, int step) const
    {
        return m_earliest[place] != 0 && m_earliest[place] <= step;
    }

    Pace m_pace = Pace::Patient;
    CellMarks m_earliest;
    CellMarks m_isStop;
    std::vector<Cell> m_reached;
    std::vector<Cell> m_meals;
    std::vector<bool> m_isAwaited; ///< By stamp: a body cell that the search is waiting at.
    int m_lastAwaited = 0;
    std::vector<Stop> m_stops;
};

} // namespace coil
