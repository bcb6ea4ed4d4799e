#pragma once

#include "core/autopilot/streets/Escapes.h"
#include "core/autopilot/streets/Outlook.h"
#include "core/autopilot/streets/WaySearch.h"

namespace coil {

/// A way to a meal that is proven safe.
struct Way {
    std::vector<Cell> places;
    int need = 0;    ///< If it is later than the meal, there are escapes.
    Escapes escapes; ///< From the meal on.
};

/// Chooses the way to the next meal: short, well shaped, and ending where the next food is likely
/// to be near. It may fail, and then the pilot has a fallback.
class Planner {
public:
    std::optional<Way> plan(const Trip& trip, Budget& budget);

private:
    struct Candidate {
        WaySearch::Arrival arrival;
        float score;
        bool isJudged = false; ///< The score includes the outlook.
    };

    void searchPatiently(Trip trip, Budget& budget);
    void searchUntil(const Trip& trip, int deadline, Budget& budget);
    void chooseAmong(const Trip& trip, std::vector<Candidate> candidates, Budget& budget);
    float outlookAfter(const Trip& trip, std::span<const Cell> places);
    std::optional<Way> prove(const Trip& trip, std::vector<Cell> places, Budget& budget);

    Corridor m_corridor;
    Chart m_chart;
    WaySearch m_search;
    Outlook m_outlook;
    EscapeSearch m_escapes;
    std::optional<Way> m_best;
    float m_bestScore = 0;
    int m_earliestArrival = 0;
    int m_failedProofs = 0; ///< In the last search.
    /// The best outlook that a candidate not yet judged is thought to have.
    std::optional<float> m_hopedOutlook;
};

} // namespace coil
