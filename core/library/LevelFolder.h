#pragma once

#include "core/library/LevelEntry.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace coil {

/// The level files in a folder and its subfolders, followed as they come, change and go. They are
/// listed at once and read in the background.
class LevelFolder : public QObject {
    Q_OBJECT

public:
    /// Where the player's own levels are kept. It need not exist yet.
    static QString playersPath();

    explicit LevelFolder(QString path, QObject* parent = nullptr);
    ~LevelFolder() override;

    const QString& path() const { return m_path; }
    /// By path, with numbers in their natural order.
    const QList<LevelEntry>& entries() const { return m_entries; }

signals:
    void aboutToRelist();
    void relisted();
    /// Some entries between these two, inclusive, have been read.
    void entriesRead(int first, int last);

private:
    void relist();
    void readNewEntries();
    void takeReadEntries(int begin, int end);
    void watch();

    QString m_path;
    QStringList m_folders;
    QList<LevelEntry> m_entries;
    QList<int> m_rowsBeingRead;
    QThreadPool m_readers; ///< Not the shared pool, for whose threads painting waits.
    QFutureWatcher<LevelEntry> m_reading;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace coil
