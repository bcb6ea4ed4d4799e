#pragma once

#include "core/formats/Result.h"
#include "core/game/Level.h"
#include "ui/editor/files/Origin.h"

#include <QLockFile>
#include <QThreadPool>

#include <memory>

namespace coil {

/// Unsaved work, with the file that it was meant for.
struct Draft {
    Level level;
    Origin origin;
};

/// Keeps a copy of unsaved work on disk, to be offered back if the program is killed. Each copy
/// is locked by the process that keeps it, so that several can run at once.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The copies whose keepers are gone, newest first.
    static QStringList orphans();

    explicit Recovery(QObject* parent = nullptr);
    ~Recovery() override;

    /// Writes in the background.
    void keep(Draft draft);
    void discard();

    /// Makes an orphan this object's copy, in place of the one that it had. Nothing if another
    /// process has got to it first.
    std::optional<Result<Draft>> adopt(const QString& orphan);
    /// Leaves the copy on disk as an orphan, and goes on with a new one.
    void abandon();

signals:
    void failed(const coil::Error& error);

private:
    void use(const QString& path);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QThreadPool m_writer;
};

} // namespace coil
