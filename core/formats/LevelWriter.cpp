#include "core/formats/LevelWriter.h"

#include "core/formats/RuleValue.h"

#include <QCryptographicHash>

namespace coil {
namespace {

QByteArray onOneLine(const std::string& text)
{
    return QByteArray::fromStdString(text).replace('\r', ' ').replace('\n', ' ');
}

QByteArray commentsAt(const Level& level, std::string_view anchor)
{
    QByteArray text;
    for (const Comment& comment : level.comments) {
        if (comment.anchor == anchor)
            text += ';' + onOneLine(comment.text) + '\n';
    }
    return text;
}

/// The key's comments stay even when the key itself, having no value, is left out.
QByteArray settingText(const Level& level, const char* key, const QByteArray& value)
{
    QByteArray text = commentsAt(level, key);
    if (!value.isEmpty())
        text += key + (": " + value) + '\n';
    return text;
}

} // namespace

QByteArray levelText(const Level& level)
{
    QByteArray text = commentsAt(level, "format");
    text += settingText(level, "name", onOneLine(level.name));
    text += settingText(level, "author", onOneLine(level.author));
    for (const RuleSpec& spec : ruleTable()) {
        const int value = spec.get(level.rules);
        const bool isDefault = value == spec.defaultValue();
        text +=
            settingText(level, spec.key, isDefault ? "" : formatRuleValue(spec, value).toUtf8());
    }
    if (!text.isEmpty())
        text += '\n';

    text += commentsAt(level, Comment::aboveMap);
    for (int y = 0; y < level.map.height(); ++y) {
        for (int x = 0; x < level.map.width(); ++x)
            text += level.map[Point{x, y}].symbol();
        text += '\n';
    }
    return text + commentsAt(level, Comment::atEnd);
}

QString fingerprintOf(const Level& level)
{
    const QByteArray text = levelText({.rules = level.rules, .map = level.map});
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

} // namespace coil
