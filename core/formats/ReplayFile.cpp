#include "core/formats/ReplayFile.h"

#include "core/formats/GameText.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayRecord.h"
#include "core/formats/SafeFile.h"
#include "core/formats/TextFile.h"
#include "core/formats/Tr.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QtEndian>

namespace coil {
namespace {

// The first byte marks the file as binary, so that nothing converts its line ends.
constexpr QByteArrayView signature("\x89"
                                   "Coil");
constexpr qsizetype versionAt = signature.size();
constexpr qsizetype levelSizeAt = versionAt + 1;
constexpr qsizetype recordSizeAt = levelSizeAt + 4;
constexpr qsizetype levelAt = recordSizeAt + 4;
constexpr qsizetype checksumSize = 8;

QByteArray checksumOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(checksumSize);
}

QString resultWords(const GameResult& result)
{
    return Tr::tr("%1, score %2, length %3, steps %4, time %5")
        .arg(outcomeText(result))
        .arg(result.score)
        .arg(result.length)
        .arg(result.steps)
        .arg(gameTimeText(result.time));
}

} // namespace

bool isReplayPath(const QString& path)
{
    return QFileInfo(path).suffix().compare(replaySuffix, Qt::CaseInsensitive) == 0;
}

QByteArray replayBytes(const Replay& replay)
{
    const QByteArray level = levelText(replay.course->level);
    const QByteArray record = replayRecord(replay);
    QByteArray bytes = signature.toByteArray() + char{replayFormatVersion};
    bytes.resize(levelAt);
    qToBigEndian(quint32(level.size()), bytes.data() + levelSizeAt);
    qToBigEndian(quint32(record.size()), bytes.data() + recordSizeAt);
    bytes += level + record;
    return bytes + checksumOf(bytes);
}

Result<Replay> parseReplay(const QByteArray& bytes)
{
    const Error cut{Tr::tr("the replay is cut short; ask for the whole file")};
    if (bytes.isEmpty())
        return Error{Tr::tr("the file is empty")};
    if (!signature.startsWith(bytes.left(versionAt)))
        return Error{Tr::tr("this is not a Coil replay")};
    if (bytes.size() > versionAt && quint8(bytes[versionAt]) > replayFormatVersion)
        return Error{Tr::tr("the replay was made by a newer version of Coil (format %1)")
                         .arg(int{quint8(bytes[versionAt])})};
    if (bytes.size() < levelAt)
        return cut;

    const qint64 levelSize = qFromBigEndian<quint32>(bytes.data() + levelSizeAt);
    const qint64 recordSize = qFromBigEndian<quint32>(bytes.data() + recordSizeAt);
    const qint64 checksumAt = levelAt + levelSize + recordSize;
    if (bytes.size() < checksumAt + checksumSize)
        return cut;
    if (bytes.sliced(checksumAt) != checksumOf(QByteArrayView(bytes).first(checksumAt)))
        return Error{Tr::tr("the replay has been altered or damaged")};
    return parseReplayRecord(bytes.sliced(levelAt + levelSize, recordSize),
                             bytes.sliced(levelAt, levelSize));
}

Result<Replay> readReplay(const QString& path)
{
    const Result<QByteArray> bytes = readBytes(path, maxReplayFileMiB);
    if (!bytes)
        return bytes.error();
    Result<Replay> replay = parseReplay(*bytes);
    if (!replay)
        return replay.error().inFile(path);
    return replay;
}

std::optional<Error> checkResult(const Replay& replay, const GameResult& played)
{
    if (played == replay.result)
        return std::nullopt;
    return Error{Tr::tr("the replay has been altered: it claims “%1” but plays as “%2”")
                     .arg(resultWords(replay.result), resultWords(played))};
}

Result<Game> verifyReplay(const Replay& replay)
{
    Game game = replay.start();
    replay.playOn(game);
    if (const std::optional<Error> error = checkResult(replay, GameResult::of(game.board())))
        return *error;
    return game;
}

Result<Replay> loadReplay(const QString& path)
{
    Result<Replay> replay = readReplay(path);
    if (!replay)
        return replay;
    if (const Result<Game> game = verifyReplay(*replay); !game)
        return game.error().inFile(path);
    return replay;
}

std::optional<Error> saveReplay(const QString& path, const Replay& replay)
{
    return writeSafely(path, replayBytes(replay));
}

} // namespace coil
