#pragma once

#include "core/autopilot/rivals/Rival.h"
#include "core/design/Seating.h"
#include "core/formats/Arenas.h"
#include "core/formats/LevelFile.h"
#include "core/game/Replay.h"

#include <QFileInfo>
#include <QTest>

namespace coil::test {

/// A test's data: the `path` of each arena.
inline void addArenaRows()
{
    QTest::addColumn<QString>("path");
    for (const QString& path : arenaPaths())
        QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
}

/// As a match of two has it.
inline CoursePtr duelCourse(const QString& arenaPath)
{
    return Seating(*loadCourse(arenaPath), 2).courseFor(0);
}

/// Six snakes on a board of a Nibbles level's size, growing fast among pillars.
inline CoursePtr sixSnakeCourse()
{
    Level level{
        .rules = {.border = Border::Open, .stepMs = 70, .length = 5, .growth = 8, .goal = 40},
        .map = Map(92, 66)};
    for (int y = 5; y < level.map.height(); y += 11) {
        for (int x = 4; x < level.map.width(); x += 12)
            level.map.set(level.map.cellAt({x, y}), Tile::wall());
    }
    level.map.set(level.map.cellAt({10, 10}), Tile::start(Direction::Right));
    return arenaFor(makeCourse(std::move(level)), maxSnakes);
}

/// A game with a rival in every seat.
class RivalGame {
public:
    RivalGame(CoursePtr course, Seed seed, const std::vector<Rival::Strength>& strengths)
        : m_game(std::move(course), seed, static_cast<int>(strengths.size()))
    {
        for (const Rival::Strength strength : strengths)
            m_rivals.emplace_back(strength,
                                  static_cast<std::uint32_t>(seed * maxSnakes + m_rivals.size()));
    }

    const Board& board() const { return m_game.board(); }

    Turns think()
    {
        Turns turns;
        for (int seat = 0; seat < board().seats(); ++seat) {
            if (board().snake(seat).isAlive())
                turns.set(seat, m_rivals[seat].nextTurn(board(), seat));
        }
        return turns;
    }

    void step(Turns turns) { m_game.step(turns); }

    const Board& playOut(int maxSteps = 5000)
    {
        while (!board().isOver() && board().steps() < maxSteps)
            step(think());
        return board();
    }

private:
    Game m_game;
    std::vector<Rival> m_rivals;
};

inline bool areAllAlive(const Board& board)
{
    return std::all_of(board.snakes().begin(), board.snakes().end(), std::mem_fn(&Snake::isAlive));
}

/// What six veterans do on `sixSnakeCourse()`, for as long as all of them live.
inline Replay sixSnakeReplay(Seed seed)
{
    Replay replay{sixSnakeCourse(), seed, std::vector<Seat>(maxSnakes)};
    RivalGame game(replay.course, seed, std::vector(maxSnakes, Rival::Strength::Veteran));
    while (areAllAlive(game.board()) && !game.board().isOver()) {
        replay.turns.push_back(game.think());
        game.step(replay.turns.back());
    }
    replay.turns.pop_back();
    return replay;
}

struct DuelTally {
    int won = 0;
    int lost = 0;
    int drawn = 0;
    int unfinished = 0;

    double percentWon() const { return 100.0 * won / (won + lost); }

    /// Two duels on one seed, with the seats swapped, counted for `first`.
    void addPair(const CoursePtr& course, Seed seed, Rival::Strength first, Rival::Strength second)
    {
        for (const int seat : {0, 1}) {
            RivalGame game(course, seed, {seat == 0 ? first : second, seat == 0 ? second : first});
            const Board& end = game.playOut();
            if (end.winner())
                ++(end.winner() == seat ? won : lost);
            else
                ++(end.isOver() ? drawn : unfinished);
        }
    }
};

} // namespace coil::test
