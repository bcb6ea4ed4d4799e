#pragma once

#include "core/formats/Result.h"
#include "core/formats/RuleTable.h"

namespace coil {

/// Reads a rule's value as a person may type it, such as `Timed`, `2,5 s` or `2500ms`.
Result<int> parseRuleValue(const RuleSpec& spec, const QString& typed);

/// The canonical spelling.
QString formatRuleValue(const RuleSpec& spec, int value);

/// The range in words, such as "fill or a whole number from 1 to 262144".
QString expectedValues(const RuleSpec& spec);

} // namespace coil
