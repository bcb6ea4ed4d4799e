#pragma once

#include "core/formats/Result.h"
#include "core/library/StoredGame.h"

#include <QObject>
#include <QTemporaryDir>

namespace coil {

class GameLibrary;
class NoticeBar;
struct NewGame;

/// Carries replays between the library and files, and says in a notice how it went.
class ReplayFiles : public QObject {
    Q_OBJECT

public:
    ReplayFiles(GameLibrary& library, QWidget& window, NoticeBar& notices, QObject* parent);

    /// Each is played through first. A bad file does not hold the others back.
    void importFiles(const QStringList& paths);
    void askToImport();

    /// Asks for a file if it is one game, and for a folder if there are several.
    void askToExport(const QList<StoredGame>& games);
    /// Writes files that last as long as this object, for a drag to carry.
    void lend(const QList<StoredGame>& games, const std::function<void(const QStringList&)>& take);

signals:
    void imported();

private:
    struct File {
        QString name;
        QByteArray bytes;
    };
    using Files = QList<File>;

    void store(const QList<Result<NewGame>>& checked);
    void read(const QList<StoredGame>& games, const std::function<void(const Files&)>& take);
    /// Replaces no file. Returns their paths, or none after an error.
    QStringList writeInto(const QString& folder, const Files& files);
    bool write(const QString& path, const File& file);

    GameLibrary& m_library;
    QWidget& m_window;
    NoticeBar& m_notices;
    std::optional<QTemporaryDir> m_loans;
};

} // namespace coil
