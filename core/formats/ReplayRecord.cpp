#include "core/formats/ReplayRecord.h"

#include "core/formats/LevelFile.h"
#include "core/formats/TextFile.h"
#include "core/formats/Tr.h"
#include "core/formats/TurnCoding.h"

#include <QCborArray>
#include <QDate>

#include <limits>

namespace coil {
namespace {

/// Takes an array's values in order, and remembers whether each was what it should be.
class Fields {
public:
    explicit Fields(const QCborValue& array)
        : m_array(array.toArray())
    {
    }

    bool hasMore() const { return m_next < m_array.size(); }
    bool wereRight() const { return m_wereRight && !hasMore(); }

    QCborValue take(QCborValue::Type type)
    {
        QCborValue value = m_array.at(m_next++);
        m_wereRight = m_wereRight && value.type() == type;
        return value;
    }

    qint64 number(qint64 min, qint64 max = std::numeric_limits<qint64>::max())
    {
        const qint64 value = take(QCborValue::Integer).toInteger();
        m_wereRight = m_wereRight && value >= min && value <= max;
        return std::clamp(value, min, max);
    }

    template <typename Enum>
    Enum upTo(Enum last)
    {
        return static_cast<Enum>(number(0, static_cast<qint64>(last)));
    }

    QString text() { return take(QCborValue::String).toString(); }

private:
    QCborArray m_array;
    qsizetype m_next = 0;
    bool m_wereRight = true;
};

GameResult takeResult(Fields& fields)
{
    GameResult result;
    result.outcome = fields.upTo(Outcome::Draw);
    if (const int winner = int(fields.number(-1, maxSnakes - 1)); winner >= 0)
        result.winner = winner;
    result.steps = fields.number(0);
    result.length = int(fields.number(0, std::numeric_limits<int>::max()));
    result.score = fields.number(std::numeric_limits<qint64>::min());
    result.time = fields.number(0);
    return result;
}

/// Empty if they are not right.
std::vector<Seat> seatsOf(const QCborValue& array)
{
    Fields fields(array);
    std::vector<Seat> seats;
    while (fields.hasMore() && seats.size() < maxSnakes)
        seats.push_back({fields.upTo(Seat::Kind::Computer),
                         fields.text().left(maxPlayerNameLength).toStdString()});
    return fields.wereRight() ? seats : std::vector<Seat>();
}

Result<CoursePtr> courseOfText(const QByteArray& levelText)
{
    if (levelText.size() > qsizetype{maxLevelFileMiB} << 20)
        return Error{Tr::tr("it is over the limit of %1 MiB").arg(maxLevelFileMiB)};
    const Result<QString> text = decodeText(levelText);
    if (!text)
        return text.error();
    const Result<ParsedLevel> parsed = parseLevel(*text);
    if (!parsed)
        return parsed.error();
    return playableCourse(*parsed);
}

} // namespace

QByteArray replayRecord(const Replay& replay)
{
    QCborArray seats;
    for (const Seat& seat : replay.seats)
        seats << static_cast<int>(seat.kind) << QString::fromStdString(seat.name);
    const GameResult& result = replay.result;
    Q_ASSERT(result.steps == std::ssize(replay.turns));
    return QCborValue(QCborArray{qint64(replay.seed), seats, QString::fromStdString(replay.daily),
                                 static_cast<int>(result.outcome), result.winner.value_or(-1),
                                 qint64(result.steps), result.length, qint64(result.score),
                                 qint64(result.time),
                                 packTurns(replay.turns, int(replay.seats.size()))})
        .toCbor();
}

Result<Replay> parseReplayRecord(const QByteArray& record, const QByteArray& levelText)
{
    Fields fields(QCborValue::fromCbor(record));
    Replay replay;
    replay.seed = fields.number(0, maxSeed);
    replay.seats = seatsOf(fields.take(QCborValue::Array));
    const QString daily = fields.text();
    replay.daily = daily.toStdString();
    replay.result = takeResult(fields);
    const QByteArray turns = fields.take(QCborValue::ByteArray).toByteArray();
    if (!fields.wereRight() || replay.seats.empty()
        || QDate::fromString(daily, Qt::ISODate).toString(Qt::ISODate) != daily)
        return Error{Tr::tr("the replay is damaged")};
    if (replay.result.steps > Replay::maxSteps)
        return Error{Tr::tr("the replay is over the limit of %L1 steps").arg(Replay::maxSteps)};

    const Result<CoursePtr> course = courseOfText(levelText);
    if (!course)
        return Error{Tr::tr("the replay's level cannot be played: %1").arg(course.error().cause)};
    replay.course = *course;
    if (replay.seats.size() > replay.course->topology.starts().size())
        return Error{Tr::tr("the replay has more players than its level has starts")};
    replay.turns = unpackTurns(turns, replay.result.steps, int(replay.seats.size()));
    return replay;
}

} // namespace coil
