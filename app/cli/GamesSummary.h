#pragma once

#include "core/game/Replay.h"

#include <QString>

namespace coil::cli {

/// What a run of games came to, for a person to read.
class GamesSummary {
public:
    void add(const GameResult& result);
    /// There must have been a game.
    QString text() const;

private:
    qint64 m_games = 0;
    qint64 m_crashed = 0;
    double m_scoreSum = 0;
    std::vector<qint64> m_stepsToWin;
};

} // namespace coil::cli
