#include "core/library/GameLibrary.h"

#include <QDateTime>
#include <QDir>

namespace coil {
namespace {

qint64 stampOf(const StoreFile& file)
{
    return QFileInfo(file.path()).lastModified().toMSecsSinceEpoch();
}

} // namespace

GameLibrary::GameLibrary(const QString& folder, QObject* parent)
    : QObject(parent)
    , m_file(folder)
    , m_knownStamp(stampOf(m_file))
{
    m_worker.setMaxThreadCount(1);
}

GameLibrary::~GameLibrary()
{
    waitUntilIdle();
}

void GameLibrary::edit(const StoreFile::Work& work)
{
    forgetTrouble();
    write(work, [](bool /*wasKept*/) {});
}

void GameLibrary::edit(const StoreFile::Work& work, QObject* receiver,
                       const std::function<void()>& kept)
{
    forgetTrouble();
    write(work, [this, guard = QPointer(receiver), kept](bool wasKept) {
        if (wasKept)
            deliver(guard, kept);
    });
}

void GameLibrary::write(const StoreFile::Work& work, const std::function<void(bool)>& then)
{
    m_worker.start([this, work, then] {
        const bool wasKept = attempt(&StoreFile::write, work);
        then(wasKept);
        if (!wasKept)
            return;
        m_knownStamp = stampOf(m_file);
        deliver(this, [this] { emit changed(); });
    });
}

void GameLibrary::lookForChanges()
{
    if (const qint64 stamp = stampOf(m_file); m_knownStamp.exchange(stamp) != stamp)
        emit changed();
}

void GameLibrary::report(const StoreFailure& failure)
{
    if (m_hasReported.exchange(true))
        return;
    const QString message =
        failure.kind == StoreFailure::Kind::Newer
            ? tr("Your scores were saved by a newer version of Coil, so this one leaves them "
                 "alone. You can play on and export replays.")
            : tr("Games cannot be saved in %1 (%2). You can play on and export replays.")
                  .arg(QDir::toNativeSeparators(folder()), failure.cause);
    deliver(this, [this, message] { emit troubled(message); });
}

void GameLibrary::deliver(const QPointer<QObject>& receiver, const std::function<void()>& call)
{
    QMetaObject::invokeMethod(
        this,
        [receiver, call] {
            if (receiver)
                call();
        },
        Qt::QueuedConnection);
}

bool GameLibrary::attempt(Access access, const StoreFile::Work& work)
{
    std::optional<StoreFailure> failure = (m_file.*access)(work);
    if (failure && failure->kind == StoreFailure::Kind::Damaged) {
        if (const QString aside = m_file.setAsideIfDamaged(); !aside.isEmpty()) {
            deliver(this, [this, aside] {
                emit troubled(tr("Your scores were damaged, so new ones have been started. The old "
                                 "file is kept as %1.")
                                  .arg(QDir::toNativeSeparators(aside)));
                emit changed();
            });
        }
        failure = (m_file.*access)(work);
    }
    if (failure)
        report(*failure);
    return !failure;
}

} // namespace coil
