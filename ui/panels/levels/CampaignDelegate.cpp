#include "ui/panels/levels/CampaignDelegate.h"

#include "ui/campaign/MedalPainter.h"
#include "ui/panels/levels/CampaignModel.h"
#include "ui/panels/levels/CardPainter.h"
#include "ui/style/Appearance.h"
#include "ui/style/Text.h"

#include <QListView>
#include <QPainter>
#include <QScrollBar>

namespace coil {
namespace {

bool isChapter(const QModelIndex& index)
{
    return !index.flags().testFlag(Qt::ItemIsEnabled);
}

void paintChapter(QPainter& painter, QRect line, const QModelIndex& index)
{
    const auto draw = [&](const QString& text, const QFont& font, Tone tone, Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(theme().colorOf(tone));
        const QFontMetrics metrics = painter.fontMetrics();
        const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
        const int width = metrics.horizontalAdvance(shown);
        const bool isLeft = side == Qt::AlignLeft;
        painter.drawText(isLeft ? line.left() : line.right() - width, line.bottom() - 2, shown);
        line.adjust(isLeft ? width + 12 : 0, 0, isLeft ? 0 : -width - 12, 0);
    };
    const int medals = index.data(CampaignModel::MedalsRole).toInt();
    draw(medalCountText(medals, levelsPerChapter), scaledFont(0.9),
         medals == levelsPerChapter * std::ssize(allMedals) ? Tone::Gold : Tone::Muted,
         Qt::AlignRight);
    draw(index.data().toString(), scaledFont(1.2, QFont::Bold), Tone::Plain, Qt::AlignLeft);
    draw(index.data(LevelListModel::DetailRole).toString(), scaledFont(1), Tone::Muted,
         Qt::AlignLeft);
}

} // namespace

CampaignDelegate::CampaignDelegate(LevelThumbnails& thumbnails, QListView& view)
    : QStyledItemDelegate(&view)
    , m_thumbnails(thumbnails)
    , m_view(view)
{
}

QSize CampaignDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (isChapter(index))
        return {rowWidth(), option.fontMetrics.height() + cardPadding};
    return cardSizeFor(pictureSize(), option.fontMetrics);
}

void CampaignDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const
{
    painter->save();
    if (isChapter(index))
        paintChapter(*painter, option.rect, index);
    else
        paintLevel(*painter, option, index);
    painter->restore();
}

int CampaignDelegate::rowWidth() const
{
    // As the view itself does, this leaves room for a scroll bar whether or not there is one.
    return m_view.maximumViewportSize().width() - m_view.verticalScrollBar()->sizeHint().width()
           - 2 * m_view.spacing();
}

QSize CampaignDelegate::pictureSize() const
{
    const int cardWidth = rowWidth() / levelsPerChapter - m_view.spacing();
    const int width = std::clamp(cardWidth - 2 * cardPadding, 96, LevelThumbnails::size.width());
    return LevelThumbnails::size.scaled(width, width, Qt::KeepAspectRatio);
}

void CampaignDelegate::paintLevel(QPainter& painter, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) const
{
    const QImage picture =
        m_thumbnails.pictureOf(entryAt(index), painter.device()->devicePixelRatio());
    QRect line = paintCard(painter, option, picture, pictureSize());
    paintLine(painter, line, index.data().toString(), scaledFont(1, QFont::Bold), theme().text);

    const int side = line.height() + 2;
    const int won = index.data(CampaignModel::MedalsRole).toInt();
    QRect square(line.right() + 2 - 3 * side, line.top(), side, side);
    line.setRight(square.left());
    for (const Medal medal : allMedals) {
        paintMedal(painter, square, medal, static_cast<int>(medal) <= won);
        square.translate(side, 0);
    }
    paintLine(painter, line, index.data(LevelListModel::DetailRole).toString(), scaledFont(0.85),
              theme().mutedText);
}

} // namespace coil
