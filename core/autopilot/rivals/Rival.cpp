#include "core/autopilot/rivals/Rival.h"

#include <utility>

namespace coil {
namespace {

// What a move is worth. Each concern outweighs those below it, unless it is slight.
constexpr int standOffCost = 1'000'000;
constexpr int trapCost = 400'000;
constexpr int headOnCost = 100'000;
constexpr int squeezeCost = 40'000;
constexpr int foodWorth = 20'000;
constexpr int stepToFoodCost = 300;
constexpr int cellWorth = 4;
constexpr int openSideCost = 8;
constexpr int straightWorth = 5;
constexpr int whimWorth = 8;

/// Room beyond its own length that a snake wants, to turn round in.
constexpr int elbowRoom = 4;

bool canReach(const Board& board, const Snake& snake, Cell cell)
{
    return std::any_of(allDirections.begin(), allDirections.end(), [&](Direction heading) {
        return heading != opposite(snake.heading())
               && board.topology().move(snake.head(), heading, board.isBorderOpen()).target == cell;
    });
}

/// A search keeps out of cells where a wall is only announced, and off other snakes' tails. With
/// nowhere else to go, either may yet be survived.
Direction lastResort(const Board& board, const Snake& snake)
{
    for (const int quarters : {0, 1, 3}) {
        const Direction heading = turnedClockwise(snake.heading(), quarters);
        const Cell target =
            board.topology().move(snake.head(), heading, board.isBorderOpen()).target;
        if (target != noCell && board.crashAt(target) == Crash::None
            && (!board.hasSnake(target) || board.snake(board.seatAt(target)).tail() == target))
            return heading;
    }
    return snake.heading();
}

int roomWantedBy(const Snake& snake, int sight)
{
    return std::min(snake.length() + snake.growth + elbowRoom, sight);
}

} // namespace

Rival::Rival(Strength strength, std::uint32_t whim)
    : m_traits(traitsOf(strength))
    , m_whims(whim)
{
}

Rival::Traits Rival::traitsOf(Strength strength)
{
    constexpr std::array<Traits, strengths.size()> traits{{
        {.foodSight = 400, .roomSight = 12, .lapseOneIn = 10, .lapseSteps = 7},
        {.foodSight = 6000,
         .roomSight = 300,
         .lapseOneIn = 24,
         .lapseSteps = 5,
         .shunsHeads = true},
        {.foodSight = 6000,
         .roomSight = 600,
         .territorySight = 1000,
         .lapseOneIn = 100,
         .lapseSteps = 1,
         .shunsHeads = true},
    }};
    return traits[static_cast<int>(strength)];
}

Direction Rival::nextTurn(const Board& board, int seat)
{
    m_snake.reset(board, seat);
    listOptions();
    if (m_options.empty())
        return lastResort(board, board.snake(seat));

    weighStandOff(board.snake(seat));
    weighRoom(seat);
    if (m_traits.shunsHeads)
        weighHeads(seat);
    const bool wantsFood = !board.foods().empty() && !isDistracted();
    const bool isFoodWeighed = m_traits.territorySight > 0 && weighTerritory(seat, wantsFood);
    if (wantsFood && !isFoodWeighed)
        weighNearestFood();
    m_lastTurn =
        std::max_element(m_options.begin(), m_options.end(), [](const Option& a, const Option& b) {
            return a.worth < b.worth;
        })->heading;
    return m_lastTurn;
}

bool Rival::isDistracted()
{
    if (m_lapseLeft > 0)
        --m_lapseLeft;
    else if (roll(m_traits.lapseOneIn) == 0)
        m_lapseLeft = m_traits.lapseSteps;
    return m_lapseLeft > 0;
}

void Rival::listOptions()
{
    m_options.clear();
    for (const int quarters : {0, 1, 3}) {
        const Direction heading = turnedClockwise(m_snake.heading(), quarters);
        if (const Move move = m_snake.move(m_snake.head(), heading); move.isPossible())
            m_options.push_back(
                {heading, move.target, roll(whimWorth) + (quarters == 0 ? straightWorth : 0)});
    }
}

void Rival::weighStandOff(const Snake& snake)
{
    // In peaceful play two heads that want one cell both wait, until one of them gives way.
    if (std::exchange(m_lastMoves, snake.moves) != snake.moves || roll(2) == 0)
        return;
    for (Option& option : m_options)
        option.worth -= option.heading == m_lastTurn ? standOffCost : 0;
}

void Rival::weighRoom(int seat)
{
    const int wanted = roomWantedBy(m_snake.board().snake(seat), m_traits.roomSight);
    for (Option& option : m_options) {
        m_snake.advance(option.heading);
        Budget budget(m_traits.roomSight);
        const int room = m_snake.hasWon() ? wanted : m_way.room(m_snake, wanted, budget);
        option.worth -= trapCost / wanted * (wanted - room);
        m_snake.rewind(0);
    }
}

void Rival::weighHeads(int seat)
{
    const Board& board = m_snake.board();
    for (Option& option : m_options) {
        for (int other = 0; other < board.seats(); ++other) {
            const Snake& snake = board.snake(other);
            if (other != seat && snake.isAlive() && canReach(board, snake, option.target))
                option.worth -= headOnCost;
        }
    }
}

bool Rival::weighTerritory(int seat, bool wantsFood)
{
    constexpr int mostRoomWanted = 40;
    const int wanted = roomWantedBy(m_snake.board().snake(seat), mostRoomWanted);
    bool isFoodWeighed = false;
    for (Option& option : m_options) {
        Budget budget(m_traits.territorySight);
        const Territory::Share share = m_territory.after(m_snake, seat, option.target, budget);
        option.worth += cellWorth * (share.own - share.others);
        option.worth -= squeezeCost / wanted * std::max(0, wanted - share.own);
        if (wantsFood && share.stepsToFood > 0)
            option.worth += std::max(0, foodWorth - stepToFoodCost * share.stepsToFood);
        isFoodWeighed = isFoodWeighed || share.isWhole || share.stepsToFood > 0;

        // Keeping to the walls wastes the least of a space that is its own.
        for (const Direction heading : allDirections)
            option.worth -= m_snake.move(option.target, heading, 2).isPossible() ? openSideCost : 0;
    }
    return isFoodWeighed;
}

void Rival::weighNearestFood()
{
    std::vector<Cell> lost;
    for (const Food& food : m_snake.board().foods()) {
        if (m_traits.territorySight > 0 && m_territory.isLost(food.cell))
            lost.push_back(food.cell);
    }
    if (lost.size() == m_snake.board().foods().size())
        return;
    Budget budget(m_traits.foodSight);
    const Route route = m_way.toFood(m_snake, budget, lost);
    for (Option& option : m_options) {
        if (!route.empty() && route.front().heading == option.heading)
            option.worth += foodWorth;
    }
}

} // namespace coil
