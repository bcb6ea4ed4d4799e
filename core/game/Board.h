#pragma once

#include "core/game/CellSet.h"
#include "core/game/Course.h"
#include "core/game/Item.h"
#include "core/game/Snake.h"

namespace coil {

struct Food {
    Cell cell = noCell;
    int ordinal = 0; ///< How many foods appeared before it. Its colour comes from this.

    friend bool operator==(const Food&, const Food&) = default;
};

enum class Outcome : std::uint8_t { Unfinished, Won, Crashed, Draw };

/// All that a player can see of a game: everything but where food will appear. A value; a copy
/// shares the course.
class Board {
public:
    /// The start, with the map's own food only. The course must be playable and have the seats.
    Board(CoursePtr course, int seats);

    const CoursePtr& course() const { return m_course; }
    const Rules& rules() const { return m_course->level.rules; }
    const Map& map() const { return m_course->level.map; }
    const Topology& topology() const { return m_course->topology; }

    int seats() const { return static_cast<int>(m_snakes.size()); }
    /// By seat, the dead too.
    const std::vector<Snake>& snakes() const { return m_snakes; }
    const Snake& snake(int seat) const { return m_snakes[seat]; }
    /// In reading order.
    const std::vector<Food>& foods() const { return m_foods; }
    /// In reading order.
    const std::vector<Item>& items() const { return m_items; }
    /// In the order of their rising. The map and the topology know nothing of them.
    const std::vector<Cell>& risenWalls() const { return m_risenWalls; }

    bool hasFood(Cell cell) const { return m_contents[cell] == holdsFood; }
    bool hasSnake(Cell cell) const { return m_contents[cell] < maxSnakes; }
    /// Whose snake lies in a cell that has one.
    int seatAt(Cell cell) const { return m_contents[cell]; }
    /// Whether a careful snake keeps out of a cell of floor: for poison, or a wall that has risen
    /// or is about to.
    bool isObstacle(Cell cell) const { return m_contents[cell] >= holdsCrack; }
    /// How poison or a risen wall kills a head that enters the cell, if either does.
    Crash crashAt(Cell cell) const
    {
        if (m_contents[cell] < holdsPoison)
            return Crash::None;
        return m_contents[cell] == holdsPoison ? Crash::Poison : Crash::Wall;
    }
    /// The arena's cells that hold nothing.
    const CellSet& freeCells() const { return m_freeCells; }
    /// The length that fills the board.
    int room() const { return topology().arenaSize() - static_cast<int>(m_risenWalls.size()); }
    /// No item or wall appears on a crowded board, whose last cells the snakes need.
    bool isCrowded() const { return m_freeCells.size() * 3 <= room(); }

    std::int64_t steps() const { return m_steps; }
    GameTime time() const { return m_time; }
    std::int64_t eatenByAll() const { return m_eatenByAll; }
    int nextStepMs() const { return rules().stepMsAfter(m_eatenByAll); }
    /// For the next step.
    bool isBorderOpen() const { return rules().isBorderOpenAt(m_time); }

    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Unfinished; }
    /// The seat that won, if one did.
    std::optional<int> winner() const { return m_winner; }

    /// The cell must be free.
    void addFood(Cell cell);
    /// Its cell must be free.
    void addItem(const Item& item);
    /// The cell must hold one.
    Item removeItem(Cell cell);
    /// In place of a crack.
    void raiseWall(Cell cell);

private:
    friend class Step;

    // A cell's contents are the seat of the snake in it, or one of these.
    static constexpr std::uint8_t holdsNothing = maxSnakes;
    static constexpr std::uint8_t holdsFood = maxSnakes + 1;
    static constexpr std::uint8_t holdsTreat = maxSnakes + 2;
    static constexpr std::uint8_t holdsCrack = maxSnakes + 3;
    static constexpr std::uint8_t holdsPoison = maxSnakes + 4;
    static constexpr std::uint8_t holdsWall = maxSnakes + 5;

    bool hasItem(Cell cell) const
    {
        return m_contents[cell] >= holdsTreat && m_contents[cell] < holdsWall;
    }

    void laySnake(int seat);
    void removeFood(Cell cell);

    void fill(Cell cell, int contents)
    {
        m_contents[cell] = static_cast<std::uint8_t>(contents);
        m_freeCells.set(cell, false);
    }

    void clear(Cell cell)
    {
        m_contents[cell] = holdsNothing;
        m_freeCells.set(cell, topology().isInArena(cell));
    }

    CoursePtr m_course;
    std::vector<Snake> m_snakes;
    std::vector<Food> m_foods;
    std::vector<Item> m_items;
    std::vector<Cell> m_risenWalls;
    std::vector<std::uint8_t> m_contents;
    CellSet m_freeCells;
    std::int64_t m_steps = 0;
    GameTime m_time = 0;
    std::int64_t m_eatenByAll = 0;
    int m_foodsAdded = 0;
    Outcome m_outcome = Outcome::Unfinished;
    std::optional<int> m_winner;
};

} // namespace coil
