#pragma once

#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "core/library/Journal.h"

namespace coil {

/// Sees that no game is lost: the one being played goes to the journal again and again, and a
/// finished one to the journal and then the library. It has a thread of its own, so that neither
/// a frame waits for the disk nor the journal for the database.
class GameKeeper : public QObject {
    Q_OBJECT

    struct Draft;
    struct Finished;

public:
    /// The games that are not in the library yet. On a full disk, they are nowhere else.
    struct Holdings {
        std::shared_ptr<Draft> unfinished;
        std::vector<std::shared_ptr<Finished>> unstored;
    };

    /// How often `keepProgress()` should be called during play.
    static constexpr std::chrono::milliseconds progressInterval{1000};

    /// The library must outlive the keeper.
    explicit GameKeeper(GameLibrary& library, QObject* parent = nullptr);
    /// Finishes writing. An unfinished game stays in the journal for the next start.
    ~GameKeeper() override;

    /// Stores the finished games that earlier runs left in the journal. If asked to, returns the
    /// latest unfinished one, which the next calls then go on from.
    enum class Resume : bool { No, Yes };
    std::optional<PlayedReplay> recover(Resume resume);

    /// Between two calls of `keepFinished()`, each replay must continue the one before.
    void keepProgress(const Replay& replay);
    void keepFinished(const Replay& replay);

    /// For a keeper that is replaced while the program runs. Its successor takes over before it
    /// recovers.
    Holdings handOver();
    void takeOver(Holdings holdings);

    void waitUntilIdle();

signals:
    /// The rank is 0 for an unranked game.
    void kept(coil::GameId id, qint64 rank);

private:
    std::shared_ptr<Draft> update(const Replay& replay);
    bool save(Draft& draft, JournalEntry::State state);
    void store(const std::shared_ptr<Finished>& finished);
    void retryUnstored();

    GameLibrary& m_library;
    std::shared_ptr<Draft> m_draft;
    std::size_t m_turnsHandedOver = 0;
    std::vector<std::shared_ptr<Finished>> m_unstored;
    QThreadPool m_writer;
};

} // namespace coil
