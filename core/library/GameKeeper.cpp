#include "core/library/GameKeeper.h"

#include "core/library/Ranking.h"

#include <QCoreApplication>

namespace coil {
namespace {

/// A run that is killed leaves its deleted games behind. Recent ones may be those of a copy that
/// is still running, and can still undo.
constexpr int daysToUndo = 30;

} // namespace

/// The writer's own copy of the game being played.
struct GameKeeper::Draft {
    JournalEntry::Ptr entry;
    Replay replay;
    std::atomic<int> savesWaiting = 0;
};

struct GameKeeper::Finished {
    JournalEntry::Ptr entry;
    NewGame game;
    bool isInJournal = true;
};

GameKeeper::GameKeeper(GameLibrary& library, QObject* parent)
    : QObject(parent)
    , m_library(library)
{
    m_writer.setMaxThreadCount(1);
}

GameKeeper::~GameKeeper()
{
    retryUnstored();
    waitUntilIdle();
}

std::optional<PlayedReplay> GameKeeper::recover(Resume resume)
{
    std::optional<PlayedReplay> resumed;
    if (const std::shared_ptr<Draft> held = std::exchange(m_draft, {});
        held && resume == Resume::Yes) {
        resumed.emplace(held->replay);
        m_draft = held;
    }
    std::vector<JournalEntry::Ptr> ended;
    for (const JournalEntry::Ptr& entry : JournalEntry::claimLeftOver(m_library.folder())) {
        if (entry->hasEnded()) {
            ended.insert(ended.begin(), entry);
        } else if (resume == Resume::Yes && !resumed) {
            Result<JournalEntry::Saved> saved = entry->load();
            if (saved && saved->played.replay.result.outcome != Outcome::Unfinished) {
                ended.insert(ended.begin(), entry);
            } else if (saved) {
                resumed = std::move(saved->played);
                m_draft = std::make_shared<Draft>();
                m_draft->entry = entry;
                m_draft->replay = resumed->replay;
            }
        }
    }
    m_turnsHandedOver = resumed ? resumed->replay.turns.size() : 0;
    for (const JournalEntry::Ptr& entry : ended) {
        m_writer.start([this, entry] {
            if (const Result<JournalEntry::Saved> saved = entry->load())
                store(std::make_shared<Finished>(Finished{
                    entry, NewGame::own(saved->played.replay, entry->token(), saved->date)}));
        });
    }
    return resumed;
}

void GameKeeper::keepProgress(const Replay& replay)
{
    const std::shared_ptr<Draft> draft = update(replay);
    ++draft->savesWaiting;
    m_writer.start([this, draft] {
        // On a slow disk only the latest of the waiting saves is worth making.
        if (--draft->savesWaiting == 0)
            save(*draft, JournalEntry::State::Playing);
    });
}

void GameKeeper::keepFinished(const Replay& replay)
{
    retryUnstored();
    m_writer.start([this, draft = update(replay), date = QDateTime::currentDateTimeUtc()] {
        const bool isInJournal = save(*draft, JournalEntry::State::Ended);
        store(std::make_shared<Finished>(Finished{
            draft->entry, NewGame::own(draft->replay, draft->entry->token(), date), isInJournal}));
    });
    m_draft.reset();
    m_turnsHandedOver = 0;
}

GameKeeper::Holdings GameKeeper::handOver()
{
    waitUntilIdle();
    // Brings in the games that the library has only just failed to store.
    QCoreApplication::sendPostedEvents(&m_library, QEvent::MetaCall);
    m_turnsHandedOver = 0;
    return {std::exchange(m_draft, {}), std::exchange(m_unstored, {})};
}

void GameKeeper::takeOver(Holdings holdings)
{
    m_draft = std::move(holdings.unfinished);
    m_unstored = std::move(holdings.unstored);
    retryUnstored();
}

void GameKeeper::waitUntilIdle()
{
    m_writer.waitForDone();
    m_library.waitUntilIdle();
}

/// Hands the writer only the new turns, so that a long game costs this thread no more than a
/// short one.
std::shared_ptr<GameKeeper::Draft> GameKeeper::update(const Replay& replay)
{
    if (!m_draft) {
        m_draft = std::make_shared<Draft>();
        m_draft->entry = std::make_shared<JournalEntry>(m_library.folder());
    }
    Q_ASSERT(m_turnsHandedOver <= replay.turns.size());
    Replay news{replay.course,
                replay.seed,
                replay.seats,
                {replay.turns.begin() + std::ptrdiff_t(m_turnsHandedOver), replay.turns.end()},
                replay.result,
                replay.daily};
    m_turnsHandedOver = replay.turns.size();
    m_writer.start([draft = m_draft, news = std::move(news)] {
        std::vector<Turns> turns = std::move(draft->replay.turns);
        turns.insert(turns.end(), news.turns.begin(), news.turns.end());
        draft->replay = news;
        draft->replay.turns = std::move(turns);
    });
    return m_draft;
}

bool GameKeeper::save(Draft& draft, JournalEntry::State state)
{
    const std::optional<Error> error = draft.entry->save(draft.replay, state);
    if (error)
        m_library.report({StoreFailure::Kind::Unavailable, error->cause});
    return !error;
}

void GameKeeper::store(const std::shared_ptr<Finished>& finished)
{
    const auto placed = std::make_shared<std::pair<GameId, qint64>>();
    m_library.write(
        [finished, placed](Database& database) {
            placed->first = addGame(database, finished->game);
            placed->second = rankOf(database, placed->first);
            forgetGamesDeletedBefore(database,
                                     QDateTime::currentDateTimeUtc().addDays(-daysToUndo));
        },
        [this, finished, placed](bool wasKept) {
            if (!wasKept) {
                m_library.deliver(this, [this, finished] { m_unstored.push_back(finished); });
                return;
            }
            finished->entry->remove();
            if (finished->isInJournal)
                m_library.forgetTrouble();
            m_library.deliver(this, [this, placed] { emit kept(placed->first, placed->second); });
        });
}

void GameKeeper::retryUnstored()
{
    for (const std::shared_ptr<Finished>& finished : std::exchange(m_unstored, {}))
        store(finished);
}

} // namespace coil
