#include "ui/settings/ThemeCard.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QStylePainter>

namespace coil {
namespace {

constexpr int scrapCell = 14;
constexpr QSize scrapCells(7, 4);
constexpr int cardPadding = 9;
constexpr int cardLabelHeight = 30;

} // namespace

ThemeCard::ThemeCard(Theme shown, QWidget* parent)
    : QRadioButton(shown.title(), parent)
    , m_shown(std::move(shown))
{
    setObjectName(m_shown.id);
}

QSize ThemeCard::sizeHint() const
{
    const QSize card =
        (scrapCells * scrapCell)
            .grownBy({cardPadding, cardPadding, cardPadding, cardPadding + cardLabelHeight});
    return card.expandedTo(QRadioButton::sizeHint() + QSize(8, 0));
}

void ThemeCard::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton label;
    initStyleOption(&label);
    label.rect.setTop(height() - cardLabelHeight);
    label.rect.setLeft(2);
    painter.drawControl(QStyle::CE_RadioButton, label);

    const QRect card(0, 0, width(), height() - cardLabelHeight);
    const int frame = isChecked() ? 3 : 1;
    flat::fillRounded(painter, card, isChecked() ? theme().accent : theme().outline, 8);
    flat::fillRounded(painter, card.adjusted(frame, frame, -frame, -frame), m_shown.backdrop,
                      8 - frame);
    painter.translate(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, scrapCells * scrapCell, card)
            .topLeft());
    painter.scale(scrapCell, scrapCell);
    paintScrap(painter);
}

void ThemeCard::paintScrap(QPainter& painter) const
{
    for (int y = 0; y < scrapCells.height(); ++y) {
        for (int x = 0; x < scrapCells.width(); ++x)
            painter.fillRect(x, y, 1, 1, (x + y) % 2 ? m_shown.floorAlternate : m_shown.floor);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fillCells = [&](const QRectF& cells, double inset, const QColor& color) {
        const double corner = m_shown.isBlocky ? 0 : 0.5 - inset;
        painter.setBrush(color);
        painter.drawRoundedRect(cells.adjusted(inset, inset, -inset, -inset), corner, corner);
    };
    fillCells({4, 3, 3, 1}, 0.05, m_shown.wall);
    fillCells({6, 1, 1, 1}, 0.17, m_shown.food(0));
    if (m_shown.isBlocky) {
        for (const QPoint cell : {QPoint(0, 2), {1, 2}, {2, 2}, {2, 1}, {3, 1}, {4, 1}})
            fillCells({cell, QSizeF(1, 1)}, 0.07, m_shown.snake(0));
    } else {
        for (const QRectF& stretch : {QRectF(0, 2, 3, 1), {2, 1, 1, 2}, {2, 1, 3, 1}})
            fillCells(stretch, 0.12, m_shown.snake(0));
    }
    for (const double y : {0.83, 1.17})
        fillCells({4, y, 1, 1}, 0.4, m_shown.isBlocky ? m_shown.eye : m_shown.pupil);
}

} // namespace coil
