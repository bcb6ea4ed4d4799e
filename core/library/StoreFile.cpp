#include "core/library/StoreFile.h"

#include "core/library/Schema.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace coil {
namespace {

std::optional<StoreFailure> writeDatabase(const QString& path, const StoreFile::Work& work)
{
    Database database(path);
    database.write([&] {
        if (!hasSchema(database))
            createSchema(database);
        work(database);
    });
    return database.failure();
}

bool isDamagedDatabase(const QString& path)
{
    Database database(path);
    if (hasSchema(database) && database.value("PRAGMA integrity_check(1)").toString() != "ok")
        database.fail({StoreFailure::Kind::Damaged});
    return database.failure() && database.failure()->kind == StoreFailure::Kind::Damaged;
}

} // namespace

QString StoreFile::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

StoreFile::StoreFile(QString folder)
    : m_folder(std::move(folder))
{
}

QString StoreFile::path() const
{
    return QDir(m_folder).filePath("games.sqlite");
}

std::optional<StoreFailure> StoreFile::read(const Work& work) const
{
    if (QFile::exists(path())) {
        Database database(path());
        bool isEmpty = false;
        database.read([&] {
            isEmpty = !hasSchema(database);
            if (!isEmpty)
                work(database);
        });
        if (database.failure() || !isEmpty)
            return database.failure();
    }
    return writeDatabase(Database::inMemory, work);
}

void StoreFile::readEmpty(const Work& work)
{
    writeDatabase(Database::inMemory, work);
}

std::optional<StoreFailure> StoreFile::write(const Work& work) const
{
    QDir().mkpath(m_folder);
    return writeDatabase(path(), work);
}

QString StoreFile::setAsideIfDamaged() const
{
    // Of two copies that find the damage together, the second must not move the first's new file.
    constexpr int patienceMs = 10'000;
    QLockFile lock(path() + ".lock");
    if (!lock.tryLock(patienceMs) || !QFile::exists(path()) || !isDamagedDatabase(path()))
        return {};
    const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
    const QString aside = QDir(m_folder).filePath("games-damaged-" + stamp + ".sqlite");
    return QFile::rename(path(), aside) ? aside : QString();
}

} // namespace coil
