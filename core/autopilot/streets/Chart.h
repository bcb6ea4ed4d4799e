#pragma once

#include "core/autopilot/streets/Corridor.h"

namespace coil {

/// A corridor made ready for the way search: its stops numbered from 1, each with all that does
/// not depend on the path that leads to it. Stops and faces also get a *mark*, a bit by which a
/// path remembers having been there. Number and mark 0 stand for anything off the chart.
class Chart {
public:
    struct Link {
        int to = 0;
        int earliest = 0; ///< The steps in which it is possible and of use.
        int latest = -1;
        int faceMark = 0; ///< Of the face that it enters; 0 if there is no choice.
        int need = 0;     ///< Against the body as it is now.
        float cost = 0;   ///< Unless the new path has been in that face.
        bool isShortcut = false;
    };

    struct Stop {
        Cell place = noCell;
        int latest = -1;
        bool hasFood = false;
        float cost = 0;
        int partner = 0;
        std::array<int, 2> faceMarks{};
        std::array<Link, 2> links{}; ///< By `Exit`.
        std::array<int, 4> neighbours{};
        std::array<int, 4> oldStamps{}; ///< Of neighbours that come free before the deadline.
    };

    void draw(const Trip& trip, std::span<const Corridor::Stop> corridor, int deadline);

    const Stop& operator[](int number) const { return m_stops[number]; }
    int start() const { return m_start; }
    int deadline() const { return m_deadline; }
    int stopCount() const { return static_cast<int>(m_stops.size()); }
    int markCount() const { return m_markCount; }

    /// The cost, in a given step, of lying beside a body cell with this stamp.
    float costBeside(int stamp, int step) const;

private:
    int markOf(Face face);
    void addLinks(const Trip& trip, Stop& stop);
    void addNeighbours(const Trip& trip, Stop& stop) const;

    std::vector<Stop> m_stops;
    CellMarks m_numbers;
    CellMarks m_faceMarks;
    int m_start = 0;
    int m_deadline = 0;
    int m_markCount = 0;
    float m_lifePerStamp = 0;
    float m_closeness = 1; ///< How much it counts to lie along the body.
};

} // namespace coil
