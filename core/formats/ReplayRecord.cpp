#include "core/formats/ReplayRecord.h"

#include "core/formats/LevelFile.h"
#include "core/formats/TextFile.h"
#include "core/formats/Tr.h"
#include "core/formats/TurnCoding.h"

#include <QCborArray>
#include <QCborStreamReader>
#include <QDate>

#include <limits>

namespace coil {
namespace {

/// Takes a record's values in order, and remembers whether each was what it should be. It stops
/// at the first that is not, so that a huge array never reaches memory.
class Fields {
public:
    explicit Fields(const QByteArray& record)
        : m_reader(record)
    {
    }

    bool hasMore() const { return m_wereRight && m_reader.hasNext(); }
    bool isAtNumber() const { return m_wereRight && m_reader.isInteger(); }
    bool wereRight() const { return m_wereRight; }

    void enterArray() { expect(m_wereRight && m_reader.isArray() && m_reader.enterContainer()); }
    void leaveArray() { expect(m_wereRight && !m_reader.hasNext() && m_reader.leaveContainer()); }

    qint64 number(qint64 min, qint64 max = std::numeric_limits<qint64>::max())
    {
        const QCborValue field = takeIf(m_reader.isInteger());
        const qint64 value = expect(field.isInteger()) ? field.toInteger() : min;
        return expect(value >= min && value <= max) ? value : min;
    }

    template <typename Enum>
    Enum upTo(Enum last)
    {
        return static_cast<Enum>(number(0, static_cast<qint64>(last)));
    }

    QString text() { return takeIf(m_reader.isString()).toString(); }
    QByteArray bytes() { return takeIf(m_reader.isByteArray()).toByteArray(); }

private:
    bool isSound() { return m_reader.lastError() == QCborError::NoError; }

    bool expect(bool holds)
    {
        m_wereRight = m_wereRight && holds && isSound();
        return m_wereRight;
    }

    QCborValue takeIf(bool isRightType)
    {
        const QCborValue value =
            expect(isRightType) ? QCborValue::fromCbor(m_reader) : QCborValue();
        // After an error Qt leaves a string that crashes when it is read.
        return isSound() ? value : QCborValue();
    }

    QCborStreamReader m_reader;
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

std::vector<Seat> takeSeats(Fields& fields)
{
    fields.enterArray();
    std::vector<Seat> seats;
    while (fields.hasMore() && seats.size() < maxSnakes) {
        Seat& seat = seats.emplace_back();
        seat.kind = fields.upTo(Seat::Kind::Computer);
        if (seat.kind == Seat::Kind::Computer && fields.isAtNumber())
            seat.strength = fields.upTo(Seat::Strength::Veteran);
        seat.name = fields.text().left(maxPlayerNameLength).toStdString();
    }
    fields.leaveArray();
    return seats;
}

Result<CoursePtr> courseOfText(const QByteArray& levelText)
{
    // Canonical text can be larger than its file: by a name, and by half if that was UTF-16.
    constexpr int limitMiB = maxLevelFileMiB * 3 / 2 + 1;
    if (levelText.size() > qsizetype{limitMiB} << 20)
        return Error{Tr::tr("it is over the limit of %1 MiB").arg(limitMiB)};
    const Result<QString> text = decodeText(levelText);
    if (!text)
        return text.error();
    return playableCourse(parseLevel(*text));
}

} // namespace

QByteArray replayRecord(const Replay& replay)
{
    QCborArray seats;
    for (const Seat& seat : replay.seats) {
        seats << static_cast<int>(seat.kind);
        if (seat.strength)
            seats << static_cast<int>(*seat.strength);
        seats << QString::fromStdString(seat.name);
    }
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
    Fields fields(record);
    fields.enterArray();
    Replay replay;
    replay.seed = fields.number(0, maxSeed);
    replay.seats = takeSeats(fields);
    const QString daily = fields.text();
    replay.daily = daily.toStdString();
    replay.result = takeResult(fields);
    const QByteArray turns = fields.bytes();
    fields.leaveArray();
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
