#pragma once

#include "core/library/StoreFile.h"

#include <QPointer>
#include <QThreadPool>

namespace coil {

/// The player's games as the window uses them: all work is done in order on one other thread,
/// and each answer comes back on this one, unless its receiver has gone.
class GameLibrary : public QObject {
    Q_OBJECT

public:
    explicit GameLibrary(const QString& folder = StoreFile::defaultFolder(),
                         QObject* parent = nullptr);
    /// Finishes the work that is waiting.
    ~GameLibrary() override;

    const QString& folder() const { return m_file.folder(); }

    /// Calls `take(query(database))`. A store that cannot be read looks empty.
    template <typename Query, typename Take>
    void ask(QObject* receiver, Query query, Take take)
    {
        m_worker.start([this, guard = QPointer(receiver), query, take] {
            std::optional<std::invoke_result_t<Query, Database&>> answer;
            const auto work = [&](Database& database) { answer = query(database); };
            if (!attempt(&StoreFile::read, work))
                StoreFile::readEmpty(work);
            if (answer)
                deliver(guard, [take, found = std::move(*answer)] { take(found); });
        });
    }

    /// Makes a change that the player asked for, so its failure is always told.
    void edit(const StoreFile::Work& work);
    /// The same, and calls `kept()` on this thread if it worked.
    void edit(const StoreFile::Work& work, QObject* receiver, const std::function<void()>& kept);

    /// Makes a change, then calls `then(wasKept)` on the worker's thread. Thread-safe.
    void write(const StoreFile::Work& work, const std::function<void(bool)>& then);

    /// Emits `troubled()`, unless it has since `forgetTrouble()`. Both are thread-safe.
    void report(const StoreFailure& failure);
    void forgetTrouble() { m_hasReported = false; }

    /// Calls `call` on the library's own thread if the receiver still lives. Thread-safe.
    void deliver(const QPointer<QObject>& receiver, const std::function<void()>& call);

    /// Emits `changed()` if another copy of Coil has written since this one last did or looked.
    void lookForChanges();

    void waitUntilIdle() { m_worker.waitForDone(); }

signals:
    void changed();
    /// A whole sentence or two for the player.
    void troubled(const QString& message);

private:
    using Access = std::optional<StoreFailure> (StoreFile::*)(const StoreFile::Work&) const;

    bool attempt(Access access, const StoreFile::Work& work);

    StoreFile m_file;
    std::atomic<qint64> m_knownStamp;
    std::atomic<bool> m_hasReported = false;
    QThreadPool m_worker;
};

} // namespace coil
