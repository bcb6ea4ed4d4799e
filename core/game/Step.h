#pragma once

#include "core/game/Board.h"
#include "core/game/Turns.h"

namespace coil {

/// What happened in a step, for those who react to it. The rest can be read from the board.
struct StepEvents {
    bool borderOpen = false;
    bool ate = false;
    bool usedPortal = false;
    bool crashed = false;
    bool tookBonus = false;
    bool shrank = false;
    bool wallRose = false;
    bool waited = false; ///< A peaceful snake stood still instead of crashing.
};

/// The rules of one step up to, but not including, the new food: all that needs no chance.
class Step {
public:
    /// The game must not be over.
    static StepEvents take(Board& board, Turns turns);

private:
    /// What one living snake is about to do.
    struct Intent {
        Snake* snake;
        int seat;
        Cell target;
        Direction heading;
        Crash crash;
        bool jumps;
        bool usesPortal;
        bool eats;
        bool keepsTail;
        bool waits;
    };

    explicit Step(Board& board);

    void chooseTargets(Turns turns);
    void judgeCrashes();
    Crash crashOf(const Intent& intent) const;
    bool isLeftByTail(Cell cell) const;
    bool holdBackCrashers();
    bool isDeadlocked(const Intent& intent) const;
    bool hasMove(const Snake& snake, Cell except = noCell) const;
    void moveSurvivors();
    void eat(Snake& snake);
    void takeItem(Snake& snake);
    void shrink(Snake& snake);
    void pullTail(Snake& snake);
    void judgeEnd();
    void removeDead();

    Intent* begin() { return m_intents.data(); }
    Intent* end() { return m_intents.data() + m_living; }
    const Intent* begin() const { return m_intents.data(); }
    const Intent* end() const { return m_intents.data() + m_living; }

    Board& m_board;
    const Rules& m_rules;
    StepEvents m_events;
    std::array<Intent, maxSnakes> m_intents;
    int m_living = 0;
};

} // namespace coil
