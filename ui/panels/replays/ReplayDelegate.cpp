#include "ui/panels/replays/ReplayDelegate.h"

#include "ui/panels/replays/ReplayListModel.h"
#include "ui/panels/replays/ReplayText.h"
#include "ui/panels/replays/ReplayThumbnails.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/style/Icons.h"
#include "ui/style/Lists.h"
#include "ui/style/Text.h"

#include <QLineEdit>
#include <QPainter>

namespace coil {
namespace {

constexpr int rowPadding = 5;
constexpr int starSide = 26;

/// The first of the three lines.
QRect titleRect(const QStyleOptionViewItem& option)
{
    const int height = option.fontMetrics.height();
    const int left = ReplayDelegate::pictureRect(option.rect).right() + 2 * rowPadding;
    return {left, option.rect.center().y() + 1 - 3 * height / 2,
            option.rect.right() - rowPadding - left, height};
}

/// Filled or hollow, so that it is not told by its colour alone.
void paintStar(QPainter& painter, const QRectF& rect, bool isFilled)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << rect.center() + QLineF::fromPolar(corner % 2 ? 3.4 : 7, 90 + 36.0 * corner).p2();
    const QColor color = isFilled ? theme().gold : theme().mutedText;
    painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isFilled ? QBrush(color) : QBrush());
    painter.drawPolygon(star);
}

} // namespace

ReplayDelegate::ReplayDelegate(const ReplayListModel& model, ReplayThumbnails& thumbnails,
                               QObject* parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
    , m_thumbnails(thumbnails)
{
}

QRect ReplayDelegate::pictureRect(const QRect& row)
{
    const QSize size = ReplayThumbnails::size;
    return {row.topLeft() + QPoint(rowPadding, (row.height() - size.height()) / 2), size};
}

QRect ReplayDelegate::starRect(const QRect& row)
{
    return {row.right() - starSide - 1, row.top() + 3, starSide, starSide};
}

QSize ReplayDelegate::sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& /*index*/) const
{
    return ReplayThumbnails::size.expandedTo({0, 3 * option.fontMetrics.height()})
           + QSize(0, 2 * rowPadding);
}

void ReplayDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    const StoredGame& game = m_model.gameAt(index.row());
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paintRowHighlight(*painter, option.rect, option.state);
    paintPicture(*painter, pictureRect(option.rect), game.id, isHovered);
    if (game.isStarred || isHovered || option.state.testFlag(QStyle::State_Selected))
        paintStar(*painter, starRect(option.rect), game.isStarred);

    QRect line = titleRect(option).adjusted(0, 0, -starSide, 0);
    paintLine(*painter, line, replayTitle(game), scaledFont(1, QFont::Bold), theme().text);
    line.adjust(0, 0, starSide, 0);
    paintLine(*painter, line, replayResult(game), scaledFont(0.9),
              game.result.winner == 0 ? theme().gold : theme().mutedText);
    paintLine(*painter, line, replayOrigin(game), scaledFont(0.9), theme().mutedText);
    painter->restore();
}

void ReplayDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    // The view asks again whenever the library changes, which must not undo what has been typed.
    if (!qobject_cast<QLineEdit*>(editor)->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

void ReplayDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                          const QModelIndex& /*index*/) const
{
    editor->setGeometry(titleRect(option).adjusted(-3, -4, 0, 2));
}

void ReplayDelegate::paintPicture(QPainter& painter, const QRect& rect, qint64 id,
                                  bool isHovered) const
{
    flat::fillRounded(painter, rect, theme().backdrop, 4);
    const QImage picture = m_thumbnails.pictureOf(id, painter.device()->devicePixelRatio());
    if (!picture.isNull()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(picture);
        painter.setBrushOrigin(rect.topLeft());
        painter.drawRoundedRect(rect, 4, 4);
    }
    if (!isHovered)
        return;
    QRect badge(0, 0, 28, 28);
    badge.moveCenter(rect.center());
    flat::fillRounded(painter, badge, withAlpha(theme().window, 0.85), badge.width() / 2.0);
    themedIcon("play").paint(&painter, badge.adjusted(7, 7, -7, -7));
}

} // namespace coil
