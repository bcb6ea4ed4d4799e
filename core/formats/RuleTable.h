#pragma once

#include "core/game/Rules.h"

#include <QString>

#include <span>
#include <vector>

namespace coil {

/// One rule as a level file and the editor's form know it.
struct RuleSpec {
    /// The rule's value is always a whole number: a count, milliseconds, or a keyword's place.
    enum class Kind : std::uint8_t {
        Count,
        Milliseconds,
        Seconds, ///< Written in seconds, held in milliseconds.
        Choice,
    };

    struct Keyword {
        const char* word;
        const char* label;
    };

    const char* key;
    const char* label; ///< Like `help` and a keyword's label, to be shown through `Tr::tr()`.
    const char* help;
    Kind kind;
    int min;
    int max;
    /// Words that stand for the values 0, 1, …, whatever `min` is.
    std::vector<Keyword> keywords;
    int (*get)(const Rules&);
    void (*set)(Rules&, int);

    int defaultValue() const { return get(Rules()); }
};

/// Every rule, in the order of the canonical text.
std::span<const RuleSpec> ruleTable();

/// Null if there is no such rule.
const RuleSpec* findRule(QStringView key);

} // namespace coil
