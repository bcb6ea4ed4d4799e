#pragma once

#include "core/formats/Result.h"
#include "core/game/PlayedReplay.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace coil {

/// A game on its way to the database, as a replay file that survives whatever happens to the
/// program or the database. A lock shows other copies of Coil that its owner is alive.
class JournalEntry {
public:
    using Ptr = std::shared_ptr<JournalEntry>;

    enum class State : std::uint8_t { Playing, Ended };

    struct Saved {
        PlayedReplay played;
        QDateTime date;
    };

    /// With a new token, unless one is given. Nothing is written yet.
    explicit JournalEntry(const QString& dataFolder, const QString& token = {});

    /// Locks and returns the entries that no running program owns, the latest first.
    static std::vector<Ptr> claimLeftOver(const QString& dataFolder);

    const QString& token() const { return m_token; }

    [[nodiscard]] std::optional<Error> save(const Replay& replay, State state);
    bool hasEnded() const { return QFile::exists(pathOf(State::Ended)); }
    /// Verified.
    Result<Saved> load() const;
    /// Once the database has the game.
    void remove();

private:
    QString pathOf(State state) const;
    bool lock();

    QDir m_folder;
    QString m_token;
    QLockFile m_lock;
};

} // namespace coil
