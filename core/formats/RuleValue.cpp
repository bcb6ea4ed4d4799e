#include "core/formats/RuleValue.h"

#include "core/formats/LevelLines.h"
#include "core/formats/Tr.h"

#include <QRegularExpression>

#include <cmath>

namespace coil {
namespace {

constexpr int msPerSecond = 1000;

/// What a number with this unit is multiplied by; 0 if the rule takes no such unit.
int scaleOf(const RuleSpec& spec, const QString& unit)
{
    static const QStringList seconds{"s", "sec", "secs", "second", "seconds", "秒"};
    static const QStringList milliseconds{"ms", "msec", "millisecond", "milliseconds", "毫秒"};
    static const QStringList minutes{"min", "minute", "minutes", "分钟", "分鐘"};
    if (unit.isEmpty())
        return spec.kind == RuleSpec::Kind::Seconds ? msPerSecond : 1;
    if (spec.kind == RuleSpec::Kind::Count)
        return 0;
    if (minutes.contains(unit))
        return 60 * msPerSecond;
    return seconds.contains(unit) ? msPerSecond : int(milliseconds.contains(unit));
}

Error wrongValue(const RuleSpec& spec, const QString& typed)
{
    if (typed.isEmpty())
        return {Tr::tr("“%1” has no value; it takes %2").arg(spec.key, expectedValues(spec))};
    constexpr int longestQuote = 40;
    return {Tr::tr("“%1” is out of range for “%2”, which takes %3")
                .arg(typed.left(longestQuote), spec.key, expectedValues(spec))};
}

} // namespace

Result<int> parseRuleValue(const RuleSpec& spec, const QString& typed)
{
    const QString text = plainWords(typed).replace(u'。', '.');
    for (int value = 0; value < std::ssize(spec.keywords); ++value) {
        if (text == spec.keywords[value].word)
            return value;
    }

    static const QRegularExpression numberAndUnit(R"(^(\d*[.,]?\d+)\s*(\D*)$)");
    const QRegularExpressionMatch match = numberAndUnit.match(text);
    const int scale = scaleOf(spec, match.captured(2));
    if (spec.kind == RuleSpec::Kind::Choice || !match.hasMatch() || scale == 0)
        return wrongValue(spec, typed);

    static const QRegularExpression groupOfThree(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    QString number = match.captured(1);
    if (groupOfThree.match(number).hasMatch() && (scale == 1 || number.contains(','))) {
        const QString whole = QString(number).remove(',').remove('.');
        return Error{Tr::tr("“%1” is ambiguous: the separator may mark thousands or decimals; "
                            "write %2 or %3")
                         .arg(number, whole, QString::number(whole.toDouble() / 1000))};
    }

    const double value = number.replace(',', '.').toDouble() * scale;
    const double rounded = std::round(value);
    const bool isWhole = std::abs(value - rounded) < 1e-6;
    const bool meansOff =
        rounded == 0 && spec.kind == RuleSpec::Kind::Seconds && !spec.keywords.empty();
    const bool isInRange = meansOff || (rounded >= spec.min && rounded <= spec.max);
    if (!isWhole || !isInRange)
        return wrongValue(spec, typed);
    return static_cast<int>(rounded);
}

QString formatRuleValue(const RuleSpec& spec, int value)
{
    if (value < std::ssize(spec.keywords))
        return spec.keywords[value].word;
    if (spec.kind == RuleSpec::Kind::Seconds)
        return QString::number(double(value) / msPerSecond, 'g', 10);
    return QString::number(value);
}

QString expectedValues(const RuleSpec& spec)
{
    QStringList choices;
    for (const RuleSpec::Keyword& keyword : spec.keywords)
        choices << keyword.word;
    const QString min = formatRuleValue(spec, spec.min);
    const QString max = formatRuleValue(spec, spec.max);
    switch (spec.kind) {
    case RuleSpec::Kind::Count:
        choices << Tr::tr("a whole number from %1 to %2").arg(min, max);
        break;
    case RuleSpec::Kind::Milliseconds:
        choices << Tr::tr("%1 to %2 whole milliseconds").arg(min, max);
        break;
    case RuleSpec::Kind::Seconds:
        choices << Tr::tr("%1 to %2 seconds, in whole milliseconds").arg(min, max);
        break;
    case RuleSpec::Kind::Choice:
        break;
    }
    const QString last = choices.takeLast();
    return choices.isEmpty() ? last : Tr::tr("%1 or %2").arg(choices.join(", "), last);
}

} // namespace coil
