#include "core/formats/LevelLines.h"

#include "core/formats/RuleTable.h"

#include <QStringList>

#include <algorithm>

namespace coil {
namespace {

QStringView withoutBlanks(QStringView text)
{
    while (!text.isEmpty() && isBlank(text.front()))
        text = text.mid(1);
    while (!text.isEmpty() && isBlank(text.back()))
        text.chop(1);
    return text;
}

qsizetype separatorIn(QStringView text)
{
    const auto* found = std::find_if(text.begin(), text.end(), [](QChar character) {
        return plainSign(character) == ':' || plainSign(character) == '=';
    });
    return found == text.end() ? -1 : found - text.begin();
}

bool isMostlyFloorAndWall(QStringView text)
{
    int balance = 0;
    for (const QChar character : text) {
        if (!isBlank(character))
            balance += plainSign(character) == '.' || plainSign(character) == '#' ? 1 : -1;
    }
    return balance > 0;
}

bool startsWithKey(QStringView text)
{
    const auto* wordEnd = std::find_if_not(text.begin(), text.end(),
                                           [](QChar character) { return character.isLetter(); });
    const QString word = QStringView(text.begin(), wordEnd).toString().toLower();
    return !word.isEmpty() && (headerKeys().contains(word) || findRule(word));
}

LevelLine::Kind kindOf(QStringView text)
{
    if (plainSign(text.front()) == ';')
        return LevelLine::Kind::Comment;
    // A name may be all dots, so only what comes before the colon can make the line a row.
    if (const qsizetype separator = separatorIn(text);
        separator >= 0 && !isMostlyFloorAndWall(text.left(separator)))
        return LevelLine::Kind::Setting;
    return startsWithKey(text) ? LevelLine::Kind::KeyWithoutColon : LevelLine::Kind::Row;
}

void markTitle(std::vector<LevelLine>& lines)
{
    const auto speaks = [](const LevelLine& line) { return line.kind != LevelLine::Kind::Comment; };
    const auto first = std::find_if(lines.begin(), lines.end(), speaks);
    if (first == lines.end() || first->kind != LevelLine::Kind::Row
        || isMostlyFloorAndWall(first->text) || separatorIn(first->text) >= 0)
        return;
    const auto next = std::find_if(first + 1, lines.end(), speaks);
    if (next != lines.end()
        && (next->kind == LevelLine::Kind::Setting
            || std::any_of(first, next, [](const LevelLine& line) { return line.blankFollows; })))
        first->kind = LevelLine::Kind::Title;
}

} // namespace

QString LevelLine::key() const
{
    QString words = plainWords(text.left(separatorIn(text)).toString());
    return words.replace('_', ' ').replace('-', ' ').simplified().replace(' ', '-');
}

QString LevelLine::value() const
{
    return withoutBlanks(text.mid(separatorIn(text) + 1)).toString();
}

Place LevelLine::valuePlace() const
{
    return {place.line, place.column + int(text.size() - value().size())};
}

std::vector<LevelLine> splitLevelLines(QStringView text)
{
    std::vector<LevelLine> lines;
    for (int number = 1; !text.isEmpty(); ++number) {
        const QStringView whole(text.begin(), std::find_if(text.begin(), text.end(), [](QChar c) {
                                    return c == '\n' || c == '\r';
                                }));
        text = text.mid(whole.size());
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);

        const QStringView line = withoutBlanks(whole);
        if (line.isEmpty() && !lines.empty())
            lines.back().blankFollows = true;
        if (!line.isEmpty() && !line.startsWith(u"```") && !line.startsWith(u"~~~"))
            lines.push_back({kindOf(line), {number, int(line.begin() - whole.begin()) + 1}, line});
    }
    markTitle(lines);
    return lines;
}

const QStringList& headerKeys()
{
    static const QStringList keys{"format", "name", "author"};
    return keys;
}

bool isBlank(QChar character)
{
    constexpr char16_t zeroWidthSpace = 0x200b;
    return character.isSpace() || character == zeroWidthSpace || character == QChar::ByteOrderMark;
}

QChar plainSign(QChar character)
{
    const char16_t code = character.unicode();
    if (code >= u'！' && code <= u'～')
        return QChar(code - u'！' + u'!');
    switch (code) {
    case u'。':
        return u'.';
    case u'《':
        return u'<';
    case u'》':
        return u'>';
    default:
        return character;
    }
}

QString plainWords(const QString& typed)
{
    // Normalising accents, and matching a number, take time that grows as the length squared.
    constexpr int longest = 100;
    QString words = typed.simplified();
    if (words.size() > longest)
        words = words.left(longest) + "...";
    return words.normalized(QString::NormalizationForm_KC).toLower();
}

QString quotedCharacter(QStringView text)
{
    const uint code = text.left(2).toUcs4().first();
    if (!QChar::isPrint(code))
        return QString::asprintf("U+%04X", code);
    return "“" + text.left(QChar::requiresSurrogates(code) ? 2 : 1).toString() + "”";
}

} // namespace coil
