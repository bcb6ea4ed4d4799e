#pragma once

#include "core/game/Game.h"

namespace coil {

/// Who steered a snake.
struct Seat {
    enum class Kind : std::uint8_t {
        Person,
        Assisted, ///< A person who had help: the autopilot, a hint, or a replay to go on from.
        Computer,
    };

    enum class Strength : std::uint8_t {
        Rookie,  ///< Short-sighted and easily distracted.
        Hunter,  ///< Runs for the nearest food, and keeps out of traps and away from heads.
        Veteran, ///< Also leaves races that it would lose, takes ground and cuts others off.
    };

    Kind kind = Kind::Person;
    std::string name;
    std::optional<Strength> strength; ///< Of a computer that is a rival in a match.

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// How a game stands. Length and score are the first seat's.
struct GameResult {
    Outcome outcome = Outcome::Unfinished;
    std::optional<int> winner;
    std::int64_t steps = 0;
    int length = 0;
    std::int64_t score = 0;
    GameTime time = 0;

    static GameResult of(const Board& board);
    /// Another seat has won.
    bool isLost() const { return winner.value_or(0) != 0; }

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

/// The whole truth about a game, finished or not.
struct Replay {
    static constexpr std::int64_t maxSteps = 50'000'000;

    CoursePtr course;
    Seed seed = 0;
    std::vector<Seat> seats;
    std::vector<Turns> turns; ///< One a step.
    GameResult result;
    std::string daily; ///< The UTC date, as 2027-01-31, of the daily challenge that this is.

    Game start() const { return {course, seed, static_cast<int>(seats.size())}; }
    /// Plays `game` on until it has taken `steps` steps, is over, or the turns run out.
    void playOn(Game& game, std::int64_t steps = maxSteps) const;
};

} // namespace coil
