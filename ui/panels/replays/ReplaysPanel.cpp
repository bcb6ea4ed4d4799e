#include "ui/panels/replays/ReplaysPanel.h"

#include "core/formats/ReplayFile.h"
#include "ui/panels/replays/ReplayFiles.h"
#include "ui/panels/replays/ReplayList.h"
#include "ui/panels/replays/UndoBar.h"
#include "ui/style/Icons.h"

#include <QBoxLayout>
#include <QDrag>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QToolButton>

namespace coil {
namespace {

QStringList localFilesOf(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void describeButton(QToolButton& button, const QString& iconName, const QString& name)
{
    button.setIcon(themedIcon(iconName));
    button.setAutoRaise(true);
    button.setAccessibleName(name);
    button.setToolTip(name);
}

/// The list takes these keys itself, so the menu only names them.
QString withKeyHint(const QString& text, const QKeySequence& key)
{
    return text + '\t' + key.toString(QKeySequence::NativeText);
}

} // namespace

ReplaysPanel::ReplaysPanel(GameLibrary& library, ReplayFiles& files, QWidget* parent)
    : QWidget(parent)
    , m_files(files)
    , m_model(new ReplayListModel(library, this))
    , m_thumbnails(new ReplayThumbnails(library, this))
    , m_search(new QLineEdit)
    , m_starredOnly(new QToolButton)
    , m_menu(new QMenu(this))
    , m_list(new ReplayList(*m_model, *m_thumbnails))
    , m_undoBar(new UndoBar(library))
{
    setAcceptDrops(true);
    layOut();
    connect(m_search, &QLineEdit::textChanged, this, &ReplaysPanel::search);
    connect(m_starredOnly, &QToolButton::toggled, this, &ReplaysPanel::search);
    connect(m_menu, &QMenu::aboutToShow, this, &ReplaysPanel::fillMenu);
    connect(&files, &ReplayFiles::imported, this, &ReplaysPanel::showNewest);

    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { m_menu->popup(m_list->viewport()->mapToGlobal(place)); });
    connect(m_list, &ReplayList::watchRequested, this, &ReplaysPanel::watchRequested);
    connect(m_list, &ReplayList::dragRequested, this, &ReplaysPanel::dragSelection);
    connect(m_list, &ReplayList::undoRequested, m_undoBar, &UndoBar::undo);
    connect(m_list, &ReplayList::deleteRequested, this,
            [this] { m_undoBar->deleteGames(selectedIds()); });
}

void ReplaysPanel::dragEnterEvent(QDragEnterEvent* event)
{
    // Levels are left to the window.
    if (std::ranges::any_of(localFilesOf(*event->mimeData()), isReplayPath)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ReplaysPanel::dropEvent(QDropEvent* event)
{
    if (event->source() == this)
        return;
    m_files.importFiles(localFilesOf(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ReplaysPanel::layOut()
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the replays"));
    m_search->setClearButtonEnabled(true);
    m_search->setAcceptDrops(false);
    describeButton(*m_starredOnly, "star", tr("Show starred games only"));
    m_starredOnly->setCheckable(true);
    auto* more = new QToolButton;
    describeButton(*more, "more", tr("More actions"));
    more->setMenu(m_menu);
    more->setPopupMode(QToolButton::InstantPopup);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(5, 0, 0, 0);
    row->setSpacing(4);
    row->addWidget(m_search, 1);
    row->addWidget(m_starredOnly);
    row->addWidget(more);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 8, 7, 4);
    column->addLayout(row);
    column->addWidget(m_list, 1);
    column->addWidget(m_undoBar);
}

void ReplaysPanel::fillMenu()
{
    const QList<StoredGame> games = m_list->selectedGames();
    const QList<GameId> ids = selectedIds();
    const bool isAny = !games.isEmpty();
    const bool areStarred = isAny && std::ranges::all_of(games, &StoredGame::isStarred);
    const auto add = [this](const QString& text, bool isEnabled,
                            const std::function<void()>& work) {
        m_menu->addAction(text, this, work)->setEnabled(isEnabled);
    };
    m_menu->clear();
    add(withKeyHint(tr("&Watch"), Qt::Key_Return), games.size() == 1,
        [this, ids] { emit watchRequested(ids.first()); });
    add(areStarred ? tr("Remove the &star") : tr("&Star"), isAny,
        [this, ids, areStarred] { m_model->setStarred(ids, !areStarred); });
    add(withKeyHint(tr("&Rename"), Qt::Key_F2), games.size() == 1,
        [this] { m_list->edit(m_list->selectionModel()->selectedIndexes().value(0)); });
    add(withKeyHint(tr("&Delete"), QKeySequence::Delete), isAny,
        [this, ids] { m_undoBar->deleteGames(ids); });
    add(withKeyHint(tr("&Undo deleting"), QKeySequence::Undo), m_undoBar->canUndo(),
        [this] { m_undoBar->undo(); });
    m_menu->addSeparator();
    add(tr("&Export…"), isAny, [this, games] { m_files.askToExport(games); });
    add(tr("&Import…"), true, [this] { m_files.askToImport(); });
}

void ReplaysPanel::search()
{
    m_model->setSearch({m_search->text().trimmed(), m_starredOnly->isChecked()});
    m_list->scrollToTop();
}

void ReplaysPanel::showNewest()
{
    m_search->clear();
    m_starredOnly->setChecked(false);
    m_list->scrollToTop();
}

void ReplaysPanel::dragSelection()
{
    m_files.lend(m_list->selectedGames(), [self = QPointer(this)](const QStringList& paths) {
        // The files took a moment to write, in which the button may have come up.
        if (self && QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
            self->drag(paths);
    });
}

void ReplaysPanel::drag(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setUrls(urls);
    drag->setPixmap(
        QPixmap::fromImage(m_thumbnails->pictureOf(selectedIds().value(0), devicePixelRatio())));
    drag->exec(Qt::CopyAction);
}

QList<GameId> ReplaysPanel::selectedIds() const
{
    QList<GameId> ids;
    for (const StoredGame& game : m_list->selectedGames())
        ids << game.id;
    return ids;
}

} // namespace coil
