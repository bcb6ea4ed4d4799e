#include "ui/play/watch/export/Camera.h"

#include "core/formats/GameText.h"
#include "ui/board/EffectsLayer.h"
#include "ui/style/Appearance.h"
#include "ui/style/Text.h"

#include <QLocale>
#include <QPainter>

namespace coil {
namespace {

/// The side at which lines and text have their size on an ordinary screen.
constexpr double ordinarySide = 720;

} // namespace

Camera::Camera(const Map& map, int longerSide)
    : m_margin(longerSide / 40)
    , m_headingHeight(longerSide / 22)
{
    const QSize cells(map.width(), map.height());
    const QSize room(longerSide, longerSide - m_headingHeight);
    const int cellSize = BoardLayout::fitted(cells, room, 1, m_margin).cellSize;
    const QSize board = cells * cellSize;
    m_size = (board + QSize(2 * m_margin, 2 * m_margin + m_headingHeight))
                 .expandedTo({longerSide / 2, 0});
    const QPoint origin((m_size.width() - board.width()) / 2, m_margin + m_headingHeight);
    m_scene.setLayout({m_size, origin, cellSize, longerSide / ordinarySide});
}

QImage Camera::still(const Board& board)
{
    m_scene.showBoard(board);
    return picture(board, board.time());
}

QImage Camera::frame(const Board& board, double fraction, GameTime time)
{
    m_scene.showFrame(board, fraction, time);
    // Effects run by the clock on the wall, which has no say in an export.
    m_scene.effects().clear();
    return picture(board, time);
}

QImage Camera::picture(const Board& board, GameTime time)
{
    QImage image = m_scene.toImage();
    QPainter painter(&image);
    paintHeading(painter, board, time);
    painter.end();
    return image;
}

void Camera::paintHeading(QPainter& painter, const Board& board, GameTime time) const
{
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(std::max(1, m_headingHeight * 11 / 20));
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);

    QRect line(m_margin, m_margin / 3, m_size.width() - 2 * m_margin, m_headingHeight);
    const auto paintFigure = [&](const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, text);
        line.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(text) - m_margin, 0);
    };
    paintFigure(gameTimeText(time), theme().mutedText);
    for (int seat = board.seats() - 1; seat >= 0; --seat)
        paintFigure(QLocale().toString(qint64(board.snake(seat).score)), theme().snake(seat));
    painter.setPen(theme().text);
    paintElided(painter, line, Qt::AlignVCenter, levelTitle(board.course()->level));
}

} // namespace coil
