#include "core/formats/RuleTable.h"

#include "core/game/Map.h"

namespace coil {
namespace {

using Kind = RuleSpec::Kind;

template <auto Member>
RuleSpec rule(const char* key, const char* label, const char* help, Kind kind, int min, int max,
              std::vector<RuleSpec::Keyword> keywords = {})
{
    return {key,
            label,
            help,
            kind,
            min,
            max,
            std::move(keywords),
            [](const Rules& rules) { return static_cast<int>(rules.*Member); },
            [](Rules& rules, int value) {
                rules.*Member = static_cast<std::decay_t<decltype(rules.*Member)>>(value);
            }};
}

constexpr int shortestStepMs = 20;
constexpr int hourMs = 3'600'000;
constexpr int mostCells = Map::maxSide * Map::maxSide;

} // namespace

std::span<const RuleSpec> ruleTable()
{
    // The order is part of every fingerprint: a new rule goes at the end.
    static const std::vector table{
        rule<&Rules::border>(
            "border", QT_TRANSLATE_NOOP("Coil", "Border"),
            QT_TRANSLATE_NOOP("Coil", "Whether the edge stops a snake or lets it through"),
            Kind::Choice, 0, 2,
            {{"solid", QT_TRANSLATE_NOOP("Coil", "Solid")},
             {"open", QT_TRANSLATE_NOOP("Coil", "Open")},
             {"timed", QT_TRANSLATE_NOOP("Coil", "Timed")}}),
        rule<&Rules::borderPeriodMs>(
            "border-period", QT_TRANSLATE_NOOP("Coil", "Border period"),
            QT_TRANSLATE_NOOP("Coil", "Time between a timed wall's changes"), Kind::Seconds,
            shortestStepMs, hourMs),
        rule<&Rules::stepMs>("step", QT_TRANSLATE_NOOP("Coil", "Step"),
                             QT_TRANSLATE_NOOP("Coil", "The time that one move takes"),
                             Kind::Milliseconds, shortestStepMs, 2000),
        rule<&Rules::speedupMs>("speedup", QT_TRANSLATE_NOOP("Coil", "Speed-up"),
                                QT_TRANSLATE_NOOP("Coil", "What each food takes off the step"),
                                Kind::Milliseconds, 0, 100),
        rule<&Rules::length>("length", QT_TRANSLATE_NOOP("Coil", "Length"),
                             QT_TRANSLATE_NOOP("Coil", "A snake's length at the start"),
                             Kind::Count, 1, mostCells - 1),
        rule<&Rules::growth>("growth", QT_TRANSLATE_NOOP("Coil", "Growth"),
                             QT_TRANSLATE_NOOP("Coil", "Cells gained from a food"), Kind::Count, 1,
                             100),
        rule<&Rules::points>("points", QT_TRANSLATE_NOOP("Coil", "Points"),
                             QT_TRANSLATE_NOOP("Coil", "The score for a food"), Kind::Count, 1,
                             10'000),
        rule<&Rules::food>("food", QT_TRANSLATE_NOOP("Coil", "Food"),
                           QT_TRANSLATE_NOOP("Coil", "The most foods on the board at once"),
                           Kind::Count, 1, 1000),
        rule<&Rules::foodPeriodMs>("food-period", QT_TRANSLATE_NOOP("Coil", "Food period"),
                                   QT_TRANSLATE_NOOP("Coil", "Time between new foods"),
                                   Kind::Seconds, shortestStepMs, hourMs,
                                   {{"0", QT_TRANSLATE_NOOP("Coil", "At once")}}),
        rule<&Rules::tail>(
            "tail", QT_TRANSLATE_NOOP("Coil", "Tail"),
            QT_TRANSLATE_NOOP("Coil", "Whether a head may take the cell that a tail is leaving"),
            Kind::Choice, 0, 1,
            {{"passable", QT_TRANSLATE_NOOP("Coil", "Passable")},
             {"solid", QT_TRANSLATE_NOOP("Coil", "Solid")}}),
        rule<&Rules::goal>("goal", QT_TRANSLATE_NOOP("Coil", "Goal"),
                           QT_TRANSLATE_NOOP("Coil", "The number of foods that wins"), Kind::Count,
                           1, mostCells, {{"fill", QT_TRANSLATE_NOOP("Coil", "Fill the board")}}),
        // Keys of two words: a first line that starts with a key is no title, and an older level
        // headed "Poison Garden" must still read.
        rule<&Rules::bonusEvery>(
            "bonus-every", QT_TRANSLATE_NOOP("Coil", "Bonus every"),
            QT_TRANSLATE_NOOP("Coil", "The number of foods after which a bonus star appears"),
            Kind::Count, 1, 1000, {{"0", QT_TRANSLATE_NOOP("Coil", "Never")}}),
        rule<&Rules::shrinkEvery>(
            "shrink-every", QT_TRANSLATE_NOOP("Coil", "Shrinker every"),
            QT_TRANSLATE_NOOP("Coil", "The number of foods after which a shrinking food appears"),
            Kind::Count, 1, 1000, {{"0", QT_TRANSLATE_NOOP("Coil", "Never")}}),
        rule<&Rules::shrinkBy>("shrink-by", QT_TRANSLATE_NOOP("Coil", "Shrink by"),
                               QT_TRANSLATE_NOOP("Coil", "Cells lost to a shrinking food"),
                               Kind::Count, 1, 100),
        rule<&Rules::poisonFood>(
            "poison-food", QT_TRANSLATE_NOOP("Coil", "Poison"),
            QT_TRANSLATE_NOOP("Coil",
                              "The number of poisons on the board; eating one ends the game"),
            Kind::Count, 1, 100, {{"0", QT_TRANSLATE_NOOP("Coil", "None")}}),
        rule<&Rules::itemTimeMs>(
            "item-time", QT_TRANSLATE_NOOP("Coil", "Item time"),
            QT_TRANSLATE_NOOP("Coil",
                              "How long a bonus or a shrinking food stays; poison stays longer"),
            Kind::Seconds, 1000, hourMs),
        rule<&Rules::risingWalls>(
            "rising-walls", QT_TRANSLATE_NOOP("Coil", "Rising walls"),
            QT_TRANSLATE_NOOP("Coil", "The number of walls that rise for each food eaten"),
            Kind::Count, 1, 10, {{"0", QT_TRANSLATE_NOOP("Coil", "None")}}),
        rule<&Rules::isPeaceful>(
            "peaceful-mode", QT_TRANSLATE_NOOP("Coil", "Peaceful"),
            QT_TRANSLATE_NOOP("Coil", "Whether a snake that would crash waits for a turn instead"),
            Kind::Choice, 0, 1,
            {{"off", QT_TRANSLATE_NOOP("Coil", "Off")}, {"on", QT_TRANSLATE_NOOP("Coil", "On")}}),
    };
    return table;
}

const RuleSpec* findRule(QStringView key)
{
    for (const RuleSpec& spec : ruleTable()) {
        if (key == QLatin1String(spec.key))
            return &spec;
    }
    return nullptr;
}

} // namespace coil
