#include "core/formats/LevelWriter.h"
#include "core/formats/RuleValue.h"
#include "tests/fuzz/Properties.h"
#include "tests/fuzz/Target.h"

#include <QStringEncoder>

namespace coil::fuzz {
namespace {

/// With every key spelt out, since a fuzzer would take long to guess one.
QString textWithEveryKey(const Level& level)
{
    QString text = "```\nA title\n; A comment\nformat = 1\nAuthor：Player\n";
    for (const RuleSpec& spec : ruleTable())
        text += QString("%1: %2\r\n").arg(spec.key, formatRuleValue(spec, spec.get(level.rules)));
    return text + levelText({.map = level.map}) + "```\n";
}

QByteArrayList levelSeeds(const CoursePtr& course)
{
    const QByteArray canonical = levelText(course->level);
    QStringEncoder toUtf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
    return {canonical, toUtf16(QString::fromUtf8(canonical)),
            textWithEveryKey(course->level).toUtf8()};
}

} // namespace

Target levelTarget()
{
    return {levelSeeds, [](const QByteArray& bytes) { checkLevelReader(parseLevel, bytes); }};
}

} // namespace coil::fuzz
