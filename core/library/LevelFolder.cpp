#include "core/library/LevelFolder.h"

#include "core/formats/LevelFile.h"

#include <QCollator>
#include <QDirIterator>
#include <QSet>
#include <QStandardPaths>
#include <QtConcurrentMap>

namespace coil {
namespace {

/// Long enough for a copy of many files to cause few listings.
constexpr int settlingMs = 100;

QString nearestExistingFolder(QString path)
{
    while (!QFileInfo::exists(path) && path != QFileInfo(path).path())
        path = QFileInfo(path).path();
    return path;
}

QList<LevelEntry> listLevelFiles(const QString& path, QStringList& folders)
{
    QList<LevelEntry> entries;
    folders = QStringList{nearestExistingFolder(path)};
    QDirIterator files(path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        if (file.isDir())
            folders << file.filePath();
        else if (isLevelFile(file.fileName()))
            entries.append({.path = file.filePath(),
                            .modified = file.lastModified(),
                            .bytes = file.size(),
                            .name = file.completeBaseName()});
    }
    // In the C locale a collator ignores its numeric mode.
    QCollator collator(QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::sort(entries.begin(), entries.end(), [&](const LevelEntry& a, const LevelEntry& b) {
        return collator.compare(a.path, b.path) < 0;
    });
    return entries;
}

} // namespace

QString LevelFolder::playersPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/levels";
}

LevelFolder::LevelFolder(QString path, QObject* parent)
    : QObject(parent)
    , m_path(std::move(path))
{
    m_readers.setMaxThreadCount(1);
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMs);
    const auto relistSoon = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, relistSoon);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, relistSoon);
    connect(&m_settling, &QTimer::timeout, this, &LevelFolder::relist);
    connect(&m_reading, &QFutureWatcherBase::resultsReadyAt, this, &LevelFolder::takeReadEntries);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &LevelFolder::watch);
    m_entries = listLevelFiles(m_path, m_folders);
    readNewEntries();
}

LevelFolder::~LevelFolder()
{
    m_reading.cancel();
    m_reading.waitForFinished();
}

void LevelFolder::relist()
{
    QList<LevelEntry> listed = listLevelFiles(m_path, m_folders);
    if (std::equal(listed.cbegin(), listed.cend(), m_entries.cbegin(), m_entries.cend(),
                   std::mem_fn(&LevelEntry::isSameFileAs))) {
        watch();
        return;
    }
    QHash<QString, const LevelEntry*> known;
    for (const LevelEntry& entry : std::as_const(m_entries))
        known.insert(entry.path, &entry);
    for (LevelEntry& entry : listed) {
        if (const LevelEntry* old = known.value(entry.path); old && old->isSameFileAs(entry))
            entry = *old;
    }
    emit aboutToRelist();
    m_entries = std::move(listed);
    emit relisted();
    readNewEntries();
}

void LevelFolder::readNewEntries()
{
    QList<LevelEntry> unread;
    m_rowsBeingRead.clear();
    for (int row = 0; row < m_entries.size(); ++row) {
        if (m_entries[row].state == LevelEntry::State::Unread) {
            unread << m_entries[row];
            m_rowsBeingRead << row;
        }
    }
    m_reading.cancel();
    m_reading.setFuture(QtConcurrent::mapped(&m_readers, std::move(unread), readLevelEntry));
}

void LevelFolder::takeReadEntries(int begin, int end)
{
    for (int index = begin; index < end; ++index)
        m_entries[m_rowsBeingRead[index]] = m_reading.resultAt(index);
    emit entriesRead(m_rowsBeingRead[begin], m_rowsBeingRead[end - 1]);
}

void LevelFolder::watch()
{
    const bool isResource = m_path.startsWith(':');
    if (isResource)
        return;
    // A folder tells of files that come and go, but not of one that is written in place.
    QSet<QString> wanted(m_folders.cbegin(), m_folders.cend());
    for (const LevelEntry& entry : std::as_const(m_entries))
        wanted.insert(entry.path);
    for (const QString& watched : m_watcher.directories() + m_watcher.files()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    // Whatever changed before its watch began is caught by listing once more.
    if (!wanted.isEmpty() && m_watcher.addPaths(wanted.values()).size() < wanted.size())
        m_settling.start();
}

} // namespace coil
