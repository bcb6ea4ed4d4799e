#include "core/library/ScoreTable.h"

#include "core/formats/GameText.h"
#include "core/formats/LevelReader.h"
#include "core/formats/RuleTable.h"
#include "core/formats/Tr.h"
#include "core/library/Database.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace coil {
namespace {

// A table keeps its rules apart from its level's text, so that listing tables parses no map.
QString rulesToJson(const Rules& rules)
{
    QJsonObject object;
    for (const RuleSpec& spec : ruleTable()) {
        if (spec.get(rules) != spec.defaultValue())
            object.insert(spec.key, spec.get(rules));
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Rules rulesFromJson(const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    Rules rules;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (const RuleSpec* spec = findRule(entry.key()))
            spec->set(rules, entry->toInt());
    }
    return rules;
}

} // namespace

QString ScoreTable::title() const
{
    if (!key.daily.isEmpty())
        return Tr::tr("Daily challenge %1").arg(key.daily);
    const QString name = levelTitle({.name = level.toStdString()});
    return edition == 1 ? name : Tr::tr("%1, version %2").arg(name, QString::number(edition));
}

QString ScoreTable::label() const
{
    return Tr::tr("%1 (%2)").arg(title(), rulesSummary(rules));
}

TableId storeScoreTable(Database& database, const TableKey& key, const Rules& rules, qint64 levelId)
{
    if (const TableId known = findScoreTable(database, key))
        return known;
    return database.insert("score_tables", {{"fingerprint", key.fingerprint},
                                            {"daily", key.daily},
                                            {"rules", rulesToJson(rules)},
                                            {"level", levelId}});
}

TableId findScoreTable(Database& database, const TableKey& key)
{
    return database
        .value("SELECT id FROM score_tables WHERE fingerprint = ? AND daily = ?",
               {key.fingerprint, key.daily})
        .toLongLong();
}

QList<ScoreTable> playedTables(Database& database)
{
    QList<ScoreTable> tables;
    QHash<TableId, qint64> lastPlayed;
    QHash<QString, int> editions;
    database.forEachRow(
        "SELECT fingerprint, daily, name, rules, score_tables.id, last_played FROM score_tables "
        "JOIN levels ON levels.id = level WHERE EXISTS "
        "(SELECT 1 FROM games WHERE counted AND score_table = score_tables.id AND seats = 1) "
        "ORDER BY score_tables.id",
        {}, [&](const QSqlQuery& row) {
            ScoreTable table{.key = {row.value(0).toString(), row.value(1).toString()},
                             .level = row.value(2).toString(),
                             .rules = rulesFromJson(row.value(3).toByteArray()),
                             .id = row.value(4).toLongLong()};
            table.edition = ++editions[table.level + rulesSummary(table.rules) + table.key.daily];
            lastPlayed[table.id] = row.value(5).toLongLong();
            tables << table;
        });
    std::sort(tables.begin(), tables.end(), [&](const ScoreTable& a, const ScoreTable& b) {
        return std::pair(lastPlayed[a.id], a.id) > std::pair(lastPlayed[b.id], b.id);
    });
    return tables;
}

CoursePtr courseOfTable(Database& database, TableId table)
{
    const QVariant text = database.value("SELECT text FROM score_tables JOIN levels "
                                         "ON levels.id = level WHERE score_tables.id = ?",
                                         {table});
    const Result<ParsedLevel> parsed = parseLevel(text.toString());
    return parsed ? makeCourse(parsed->level) : nullptr;
}

QStringList playersOf(Database& database, TableId table)
{
    QStringList players;
    database.forEachRow(QString("SELECT DISTINCT score_table, player FROM games WHERE counted")
                            + (table ? " AND score_table = ?" : ""),
                        table ? QVariantList{table} : QVariantList(),
                        [&](const QSqlQuery& row) { players << row.value(1).toString(); });
    players.removeDuplicates();
    players.sort(Qt::CaseInsensitive);
    return players;
}

} // namespace coil
