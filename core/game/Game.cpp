#include "core/game/Game.h"

namespace coil {

Game::Game(CoursePtr course, Seed seed, int seats)
    : m_board(std::move(course), seats)
    , m_seed(seed)
    , m_foodRandom(seed)
{
    serveFood(0);
    if (m_board.rules().hasItems())
        m_extras.emplace(m_board.rules(), seed).serve(m_board);
}

StepEvents Game::step(Turns turns)
{
    const GameTime stepStart = m_board.time();
    StepEvents events = Step::take(m_board, turns);
    if (m_board.isOver())
        return events;
    serveFood(stepStart);
    if (m_extras) {
        events.wallRose = RisingWalls::raiseDue(m_board);
        m_extras->serve(m_board);
    }
    return events;
}

void Game::serveFood(GameTime stepStart)
{
    const int period = m_board.rules().foodPeriodMs;
    if (period == 0) {
        while (addFoodIfWanted()) {
        }
    } else if (m_board.time() / period > stepStart / period) {
        addFoodIfWanted();
    }
}

bool Game::addFoodIfWanted()
{
    const CellSet& free = m_board.freeCells();
    if (std::ssize(m_board.foods()) >= m_board.rules().food || free.size() == 0)
        return false;
    // A plain remainder, because the standard distributions differ between libraries.
    m_board.addFood(free.nth(static_cast<int>(m_foodRandom() % free.size())));
    return true;
}

} // namespace coil
