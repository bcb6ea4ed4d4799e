// No changed file passes the checksum. So an input is tried both as a file and as the two parts
// that a file holds: a level's text, a zero byte, and a record.

#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayFile.h"
#include "core/formats/ReplayRecord.h"
#include "tests/fuzz/Properties.h"
#include "tests/fuzz/Target.h"

#include <QCborArray>

namespace coil::fuzz {
namespace {

QByteArrayList replaySeeds(const CoursePtr& course)
{
    Replay replay = wanderOn(course);
    if (replay.seats.size() == 1)
        replay.daily = "2027-01-31";
    return {replayBytes(replay), levelText(course->level) + '\0' + replayRecord(replay)};
}

/// Allowed, but minutes of work under the sanitizers.
bool claimsVeryManySteps(const QByteArray& record)
{
    constexpr int stepsField = 5;
    const double steps = QCborValue::fromCbor(record).toArray().at(stepsField).toDouble();
    return steps > 5'000 && steps <= Replay::maxSteps;
}

void checkReplay(const Result<Replay>& replay)
{
    if (!replay) {
        require(!replay.error().cause.isEmpty(), "a refusal has a cause");
        return;
    }
    checkReplayReadsBack(*replay);
    if (const Result<Game> game = verifyReplay(*replay))
        require(game->board().steps() == std::ssize(replay->turns),
                "a true replay ends with its game");
}

void tryReplay(const QByteArray& bytes)
{
    checkReplay(parseReplay(bytes));
    const qsizetype zero = bytes.indexOf('\0');
    if (const QByteArray record = bytes.mid(zero + 1); zero >= 0 && !claimsVeryManySteps(record))
        checkReplay(parseReplayRecord(record, bytes.left(zero)));
}

} // namespace

Target replayTarget()
{
    return {replaySeeds, tryReplay};
}

} // namespace coil::fuzz
