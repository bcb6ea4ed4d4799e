#include "core/library/Journal.h"

#include "core/formats/ReplayFile.h"
#include "core/formats/Tr.h"

#include <QUuid>

namespace coil {
namespace {

QDir journalFolder(const QString& dataFolder)
{
    return {QDir(dataFolder).filePath("journal")};
}

} // namespace

JournalEntry::JournalEntry(const QString& dataFolder, const QString& token)
    : m_folder(journalFolder(dataFolder))
    , m_token(token.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : token)
    , m_lock(m_folder.filePath(m_token + ".lock"))
{
    // The system's own lock protects a living owner at any age. A short time lets a dead one's
    // lock go even if it was cut short, or its process number is in use again.
    constexpr int staleAfterMs = 100;
    m_lock.setStaleLockTime(staleAfterMs);
}

std::vector<JournalEntry::Ptr> JournalEntry::claimLeftOver(const QString& dataFolder)
{
    QStringList tokens;
    for (const QString& name : journalFolder(dataFolder).entryList(QDir::Files, QDir::Time))
        tokens << name.section('.', 0, 0);
    tokens.removeDuplicates();

    std::vector<Ptr> claimed;
    for (const QString& token : std::as_const(tokens)) {
        auto entry = std::make_shared<JournalEntry>(dataFolder, token);
        if (!entry->lock())
            continue;
        if (entry->hasEnded() || QFile::exists(entry->pathOf(State::Playing)))
            claimed.push_back(std::move(entry));
        else
            entry->remove();
    }
    return claimed;
}

std::optional<Error> JournalEntry::save(const Replay& replay, State state)
{
    if (!m_folder.mkpath(m_folder.absolutePath()))
        return Error{Tr::tr("the folder is read-only or full")};
    lock();
    return saveReplay(pathOf(state), replay);
}

Result<JournalEntry::Saved> JournalEntry::load() const
{
    const State state = hasEnded() ? State::Ended : State::Playing;
    Result<Replay> replay = readReplay(pathOf(state));
    if (!replay)
        return replay.error();
    PlayedReplay played(std::move(*replay));
    if (const auto error = checkResult(played.replay, GameResult::of(played.game.board())))
        return *error;
    return Saved{std::move(played), QFileInfo(pathOf(state)).lastModified()};
}

void JournalEntry::remove()
{
    // The ended game last, or a kill in between would bring back the unfinished one.
    QFile::remove(pathOf(State::Playing));
    QFile::remove(pathOf(State::Ended));
    // What a write leaves when it is killed.
    for (const QString& name : m_folder.entryList({m_token + ".*." + replaySuffix + ".*"}))
        m_folder.remove(name);
    m_lock.unlock();
}

QString JournalEntry::pathOf(State state) const
{
    return m_folder.filePath(m_token + (state == State::Ended ? ".ended." : ".playing.")
                             + replaySuffix);
}

bool JournalEntry::lock()
{
    return m_lock.isLocked() || m_lock.tryLock();
}

} // namespace coil
