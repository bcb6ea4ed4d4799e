#include "ui/panels/replays/ReplayList.h"

#include "ui/panels/replays/ReplayDelegate.h"
#include "ui/panels/replays/ReplayListModel.h"
#include "ui/panels/replays/ReplayThumbnails.h"
#include "ui/style/Lists.h"

#include <QKeyEvent>
#include <QPainter>

namespace coil {

ReplayList::ReplayList(ReplayListModel& model, ReplayThumbnails& thumbnails, QWidget* parent)
    : QListView(parent)
    , m_model(model)
{
    setModel(&model);
    setItemDelegate(new ReplayDelegate(model, thumbnails, this));
    setAccessibleName(tr("Replays"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed);
    setDragEnabled(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);

    const auto repaint = qOverload<>(&QWidget::update);
    connect(&model, &ReplayListModel::loaded, viewport(), repaint);
    connect(&thumbnails, &ReplayThumbnails::pictureMade, viewport(), repaint);
    connect(this, &QListView::activated, this, &ReplayList::watch);
}

QList<StoredGame> ReplayList::selectedGames() const
{
    QModelIndexList rows = selectedIndexes();
    std::sort(rows.begin(), rows.end());
    QList<StoredGame> games;
    for (const QModelIndex& index : std::as_const(rows))
        games << m_model.gameAt(index.row());
    return games;
}

void ReplayList::paintEvent(QPaintEvent* event)
{
    if (m_model.rowCount() > 0 || !m_model.isLoaded())
        return QListView::paintEvent(event);
    QPainter painter(viewport());
    const QRect room = viewport()->rect();
    if (!m_model.search().words.isEmpty())
        paintEmptyState(painter, room, tr("Nothing found"),
                        tr("The search looks at titles, levels and players."));
    else if (m_model.search().starredOnly)
        paintEmptyState(painter, room, tr("Nothing starred"), tr("Star a game to find it here."));
    else
        paintEmptyState(painter, room, tr("No replays yet"),
                        tr("Every game you play appears here. Drop a replay file to import it."));
}

void ReplayList::keyPressEvent(QKeyEvent* event)
{
    if (event == QKeySequence::Delete || event->key() == Qt::Key_Backspace)
        emit deleteRequested();
    else if (event == QKeySequence::Undo)
        emit undoRequested();
    else
        QListView::keyPressEvent(event);
}

void ReplayList::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    if (!toggleStarAt(*event))
        QListView::mousePressEvent(event);
}

void ReplayList::mouseReleaseEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const QRect picture = ReplayDelegate::pictureRect(visualRect(index));
    const bool isPlainClick = event->button() == Qt::LeftButton && !event->modifiers();
    QListView::mouseReleaseEvent(event);
    if (isPlainClick && m_pressedAt && picture.contains(*m_pressedAt)
        && picture.contains(event->pos()))
        watch(index);
}

void ReplayList::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The first click has done whatever a click on the picture does.
    m_pressedAt.reset();
    const QRect picture = ReplayDelegate::pictureRect(visualRect(indexAt(event->pos())));
    if (!picture.contains(event->pos()) && !toggleStarAt(*event))
        QListView::mouseDoubleClickEvent(event);
}

void ReplayList::startDrag(Qt::DropActions /*actions*/)
{
    // The drag begins only once its files are written, and until then each move asks again.
    if (m_pressedAt)
        emit dragRequested();
    m_pressedAt.reset();
}

bool ReplayList::toggleStarAt(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.pos());
    if (!index.isValid() || event.button() != Qt::LeftButton
        || !ReplayDelegate::starRect(visualRect(index)).contains(event.pos()))
        return false;
    const StoredGame& game = m_model.gameAt(index.row());
    m_model.setStarred({game.id}, !game.isStarred);
    return true;
}

void ReplayList::watch(const QModelIndex& index)
{
    if (index.isValid())
        emit watchRequested(m_model.gameAt(index.row()).id);
}

} // namespace coil
