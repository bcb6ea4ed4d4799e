#include "ui/panels/replays/ReplayFiles.h"

#include "core/formats/ReplayFile.h"
#include "core/formats/SafeFile.h"
#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "ui/dialogs/SavePath.h"
#include "ui/dialogs/SlowJob.h"
#include "ui/play/NoticeBar.h"

#include <QFileDialog>

namespace coil {
namespace {

using Checked = QList<Result<NewGame>>;

void checkFiles(const QStringList& paths, QPromise<Checked>& promise)
{
    promise.setProgressRange(0, paths.size() > 1 ? int(paths.size()) : 0);
    Checked checked;
    for (const QString& path : paths) {
        if (promise.isCanceled())
            return;
        const Result<Replay> replay = loadReplay(path);
        checked << (replay ? Result(NewGame::imported(*replay)) : replay.error());
        promise.setProgressValue(int(checked.size()));
    }
    promise.addResult(checked);
}

QStringList refusalsOf(const Checked& checked)
{
    constexpr int mostTold = 3;
    QStringList refusals;
    for (const Result<NewGame>& game : checked) {
        if (!game)
            refusals << game.error().toString();
    }
    if (refusals.size() <= mostTold)
        return refusals;
    return refusals.first(mostTold) << ReplayFiles::tr("%Ln more file(s) refused.", nullptr,
                                                       int(refusals.size() - mostTold));
}

} // namespace

ReplayFiles::ReplayFiles(GameLibrary& library, QWidget& window, NoticeBar& notices, QObject* parent)
    : QObject(parent)
    , m_library(library)
    , m_window(window)
    , m_notices(notices)
{
}

void ReplayFiles::importFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    startSlowJob<Checked>(
        m_window, tr("Playing the replays through…"),
        [paths](QPromise<Checked>& promise) { checkFiles(paths, promise); },
        [this](const Checked& checked) { store(checked); });
}

void ReplayFiles::askToImport()
{
    importFiles(QFileDialog::getOpenFileNames(&m_window, tr("Import replays"), {},
                                              replayFileFilter() + ";;" + tr("All files (*)")));
}

void ReplayFiles::askToExport(const QList<StoredGame>& games)
{
    read(games, [this](const Files& files) {
        const bool isOne = files.size() == 1;
        const QString place =
            isOne ? askSavePath(m_window, files[0].name, replaySuffix, replayFileFilter())
                  : askExportFolder(m_window);
        if (!place.isEmpty()
            && (isOne ? write(place, files[0]) : !writeInto(place, files).isEmpty()))
            m_notices.showNotice(exportedText(place), Tone::Good);
    });
}

void ReplayFiles::lend(const QList<StoredGame>& games,
                       const std::function<void(const QStringList&)>& take)
{
    read(games, [this, take](const Files& files) {
        if (!m_loans || !m_loans->isValid())
            m_loans.emplace();
        // A folder for each drag, so that a second one of the same game keeps the plain name.
        QTemporaryDir folder(m_loans->filePath("XXXXXX"));
        folder.setAutoRemove(false);
        if (!m_loans->isValid() || !folder.isValid())
            return m_notices.showNotice(tr("There is no room for a temporary file."));
        if (const QStringList paths = writeInto(folder.path(), files); !paths.isEmpty())
            take(paths);
    });
}

void ReplayFiles::store(const Checked& checked)
{
    const QStringList refusals = refusalsOf(checked);
    Checked good = checked;
    good.removeIf([](const Result<NewGame>& game) { return !game; });
    if (good.isEmpty())
        return m_notices.showNotice(refusals.join('\n'));

    const auto tell = [this, refusals, count = good.size()] {
        const QString done = tr("%Ln replay(s) imported.", nullptr, int(count));
        m_notices.showNotice((QStringList(done) + refusals).join('\n'),
                             refusals.isEmpty() ? Tone::Good : Tone::Warning);
        emit imported();
    };
    const auto add = [good](Database& database) {
        for (const Result<NewGame>& game : good)
            addGame(database, *game);
    };
    m_library.edit(add, this, tell);
}

void ReplayFiles::read(const QList<StoredGame>& games,
                       const std::function<void(const Files&)>& take)
{
    const auto query = [games](Database& database) -> Result<Files> {
        Files files;
        for (const StoredGame& game : games) {
            const Result<Replay> replay = loadGame(database, game.id);
            if (!replay)
                return replay.error();
            files.append({fileNameFor(*replay, game.title), replayBytes(*replay)});
        }
        return files;
    };
    m_library.ask(this, query, [this, take](const Result<Files>& files) {
        if (!files)
            m_notices.showNotice(files.error().toString());
        else if (!files->isEmpty())
            take(*files);
    });
}

QStringList ReplayFiles::writeInto(const QString& folder, const Files& files)
{
    QStringList paths;
    for (const File& file : files) {
        paths << unusedPath(folder, file.name, replaySuffix);
        if (!write(paths.last(), file))
            return {};
    }
    return paths;
}

bool ReplayFiles::write(const QString& path, const File& file)
{
    const std::optional<Error> error = writeSafely(path, file.bytes);
    if (error)
        m_notices.showNotice(error->toString());
    return !error;
}

} // namespace coil
