#include "ui/play/watch/export/ExportActions.h"

#include "core/formats/ReplayFile.h"
#include "core/formats/SafeFile.h"
#include "ui/dialogs/SavePath.h"
#include "ui/play/PlayMode.h"
#include "ui/play/Stage.h"
#include "ui/play/watch/WatchMode.h"
#include "ui/play/watch/export/Camera.h"
#ifdef COIL_HAS_GIF
#include "ui/play/watch/export/GifDialog.h"
#endif

#include <QBuffer>

namespace coil {

ExportActions::ExportActions(Stage& stage, PlayMode& play, WatchMode& watch, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
    , m_watch(watch)
    , m_gameAction(play.addAction("replay.exportGame", tr("E&xport this game…")))
{
    connect(m_gameAction, &QAction::triggered, this, [this, &play] {
        play.model().pause();
        exportReplay(play.recorder().replay());
    });

    const auto add = [&](const QString& id, const QString& text, const QKeySequence& key,
                         const std::function<void()>& work) {
        m_watchActions << watch.addAction(id, text, key);
        connect(m_watchActions.last(), &QAction::triggered, this, [&watch, work] {
            watch.player().model().pause();
            work();
        });
    };
    add("watch.exportReplay", tr("&Replay file…"), QKeySequence::Save,
        [this] { exportReplay(m_watch.player().timeline()->replay()); });
#ifdef COIL_HAS_GIF
    add("watch.exportGif", tr("A stretch as an animated &GIF…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        [this] {
            const ReplayPlayer& player = m_watch.player();
            auto* dialog = new GifDialog(player.timeline(), player.position(),
                                         player.model().rate(), &m_stage);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &GifDialog::saved, this,
                    [this](const QString& path) { report(path, {}); });
            dialog->open();
        });
#endif
    add("watch.exportFrame", tr("This frame as a &PNG…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
        [this] { exportFrame(); });
}

void ExportActions::exportReplay(const Replay& replay)
{
    // Taken first: another replay may open while the dialog is up.
    const QByteArray bytes = replayBytes(replay);
    const QString path =
        askSavePath(m_stage, fileNameFor(replay), replaySuffix, replayFileFilter());
    if (!path.isEmpty())
        report(path, writeSafely(path, bytes));
}

void ExportActions::exportFrame()
{
    constexpr int longerSide = 1440;
    const Board& board = m_watch.player().model().board();
    const QImage picture = Camera(board.map(), longerSide).still(board);
    const QString path = askSavePath(m_stage, fileNameFor(m_watch.player().timeline()->replay()),
                                     "png", tr("PNG images (*.png)"));
    if (path.isEmpty())
        return;
    QBuffer png;
    picture.save(&png, "PNG");
    report(path, writeSafely(path, png.data()));
}

void ExportActions::report(const QString& path, const std::optional<Error>& error)
{
    if (error)
        return m_stage.notices().showNotice(error->toString());
    m_stage.notices().showNotice(exportedText(path), Tone::Good);
}

} // namespace coil
