#include "core/formats/LevelReader.h"

#include "core/formats/LevelLines.h"
#include "core/formats/RuleValue.h"
#include "core/formats/Tr.h"

#include <map>
#include <optional>

namespace coil {
namespace {

using Refusal = std::optional<Error>;

class LevelParser {
public:
    Result<ParsedLevel> parse(const std::vector<LevelLine>& lines)
    {
        // A newer format may have keys and symbols that would otherwise be blamed first.
        for (const LevelLine& line : lines) {
            if (line.kind == LevelLine::Kind::Setting && line.key() == "format") {
                if (const Refusal refusal = checkFormat(line))
                    return *refusal;
            }
        }
        for (const LevelLine& line : lines) {
            if (const Refusal refusal = readLine(line))
                return *refusal;
        }
        anchorComments(Comment::atEnd);
        if (const Refusal refusal = buildMap())
            return *refusal;
        return std::move(m_parsed);
    }

private:
    struct Row {
        const LevelLine* line;
        int width;
    };

    static Refusal checkFormat(const LevelLine& line)
    {
        const double version = plainWords(line.value()).toDouble();
        if (version > levelFormatVersion)
            return Error{Tr::tr("this level has format %1 and was made by a newer version of Coil")
                             .arg(version),
                         line.valuePlace()};
        if (version != levelFormatVersion)
            return Error{Tr::tr("“format” must be %1").arg(levelFormatVersion), line.valuePlace()};
        return {};
    }

    Refusal readLine(const LevelLine& line)
    {
        switch (line.kind) {
        case LevelLine::Kind::Comment:
            m_parsed.level.comments.push_back({{}, line.text.mid(1).toString().toStdString()});
            return {};
        case LevelLine::Kind::Title:
            return readText(m_parsed.level.name, line.text.toString(), line.place);
        case LevelLine::Kind::KeyWithoutColon:
            return Error{Tr::tr("a setting needs a colon after its key, as in “goal: 20”"),
                         line.place};
        case LevelLine::Kind::Setting:
            return readSetting(line);
        case LevelLine::Kind::Row:
            break;
        }
        anchorComments(Comment::aboveMap);
        return readRow(line);
    }

    Refusal readSetting(const LevelLine& line)
    {
        const QString key = line.key();
        const RuleSpec* spec = findRule(key);
        if (!spec && !headerKeys().contains(key))
            return unknownKey(key, line.place);
        if (m_parsed.keyPlaces.contains(key))
            return Error{Tr::tr("the key “%1” is repeated; it is also on line %2")
                             .arg(key)
                             .arg(m_parsed.keyPlaces[key].line),
                         line.place};
        if (!m_rows.empty())
            return Error{Tr::tr("the setting “%1” must stand above the map").arg(key), line.place};
        m_parsed.keyPlaces.insert(key, line.valuePlace());
        anchorComments(key.toStdString());

        if (key == "name")
            return readName(line);
        if (key == "author")
            return readText(m_parsed.level.author, line.value(), line.valuePlace());
        if (spec) {
            const Result<int> value = parseRuleValue(*spec, line.value());
            if (!value)
                return Error{value.error().cause, line.valuePlace()};
            spec->set(m_parsed.level.rules, *value);
        }
        return {};
    }

    Refusal readName(const LevelLine& line)
    {
        Level& level = m_parsed.level;
        if (line.value().isEmpty())
            return {};
        // A title that the name replaces lives on as a comment.
        if (!level.name.empty() && level.name != line.value().toStdString())
            level.comments.push_back({"name", ' ' + level.name});
        return readText(level.name, line.value(), line.valuePlace());
    }

    static Refusal readText(std::string& field, const QString& text, Place place)
    {
        if (text.toUcs4().size() > maxLevelNameLength)
            return Error{
                Tr::tr("this text is over the limit of %1 characters").arg(maxLevelNameLength),
                place};
        field = text.toStdString();
        return {};
    }

    static Error unknownKey(const QString& key, Place place)
    {
        QStringList keys = headerKeys();
        for (const RuleSpec& spec : ruleTable())
            keys << spec.key;
        constexpr int longestQuote = 40;
        return {Tr::tr("unknown key “%1”; the keys are %2")
                    .arg(key.left(longestQuote), keys.join(", ")),
                place};
    }

    Refusal readRow(const LevelLine& line)
    {
        int width = 0;
        for (int index = 0; index < line.text.size(); ++index) {
            if (isBlank(line.text[index]))
                continue;
            const Place place{line.place.line, line.place.column + index};
            const char symbol = plainSign(line.text[index]).toLatin1();
            const std::optional<Tile> tile = Tile::fromSymbol(symbol == 'V' ? 'v' : symbol);
            if (!tile)
                return Error{Tr::tr("unknown symbol %1; a map is made of . # * ^ v < > and the "
                                    "portals A to J")
                                 .arg(quotedCharacter(line.text.mid(index))),
                             place};
            if (++width > Map::maxSide || m_rows.size() == Map::maxSide)
                return Error{Tr::tr("the map is over the limit of %1×%1 cells").arg(Map::maxSide),
                             place};
            m_tiles.push_back(*tile);
            m_parsed.cellPlaces.push_back(place);
        }
        m_rows.push_back({&line, width});
        return {};
    }

    /// The width of most rows, so that the odd one is blamed even if it comes first.
    int usualWidth() const
    {
        std::map<int, int> rowsOfWidth;
        for (const Row& row : m_rows)
            ++rowsOfWidth[row.width];
        return std::max_element(m_rows.begin(), m_rows.end(),
                                [&](const Row& a, const Row& b) {
                                    return rowsOfWidth[a.width] < rowsOfWidth[b.width];
                                })
            ->width;
    }

    static Error raggedRow(const Row& row, int width)
    {
        const bool spacesForFloor = row.width < width && row.line->text.contains(' ');
        const QString cause =
            spacesForFloor
                ? Tr::tr("ragged row: it is %1 cells wide and the map %2; a space is not a "
                         "cell, so write “.” for floor")
                : Tr::tr("ragged row: it is %1 cells wide and the map %2");
        return {cause.arg(row.width).arg(width), row.line->place};
    }

    Refusal buildMap()
    {
        if (m_rows.empty())
            return Error{Tr::tr("there is no map: the level is empty")};
        const int width = usualWidth();
        for (const Row& row : m_rows) {
            if (row.width != width)
                return raggedRow(row, width);
        }
        const int height = static_cast<int>(m_rows.size());
        if (width < Map::minSide || height < Map::minSide)
            return Error{Tr::tr("the map is under the limit of %1×%1 cells").arg(Map::minSide),
                         m_rows.front().line->place};
        Map& map = m_parsed.level.map;
        map = Map(width, height);
        for (Cell cell = 0; cell < map.cellCount(); ++cell)
            map.set(cell, m_tiles[cell]);
        return {};
    }

    void anchorComments(std::string_view anchor)
    {
        std::vector<Comment>& comments = m_parsed.level.comments;
        for (auto comment = comments.rbegin();
             comment != comments.rend() && comment->anchor.empty(); ++comment)
            comment->anchor = anchor;
    }

    ParsedLevel m_parsed;
    std::vector<Row> m_rows;
    std::vector<Tile> m_tiles;
};

} // namespace

Result<ParsedLevel> parseLevel(const QString& text)
{
    return LevelParser().parse(splitLevelLines(text));
}

} // namespace coil
