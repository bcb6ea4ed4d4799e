#include "ui/play/Hud.h"

#include "ui/style/Appearance.h"
#include "ui/style/Text.h"

#include <QPaintEvent>
#include <QPainter>

namespace coil {
namespace {

constexpr int hudMargin = 16;
constexpr int hudTop = 10;
constexpr int figureGap = 22;

QFont figureLabelFont()
{
    return scaledFont(0.82, QFont::Bold);
}

QFont figureValueFont()
{
    return scaledFont(1.7, QFont::Bold);
}

} // namespace

Hud::Hud(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Hud::setTitle(const QString& title, const QString& subtitle)
{
    m_title = title;
    m_subtitle = subtitle;
    setAccessibleName(title + ", " + subtitle);
    update();
}

void Hud::setFigures(const QList<Figure>& figures)
{
    if (figures == m_figures)
        return;
    const QList<Figure> before = std::exchange(m_figures, figures);
    const QList<QRect> rectsBefore = m_figureRects;
    layOutFigures();
    if (m_figureRects != rectsBefore)
        return update();
    // The time changes ten times a second; the rest need not be painted with it.
    for (int index = 0; index < figures.size(); ++index) {
        if (figures[index] != before[index])
            update(m_figureRects[index]);
    }
}

QSize Hud::sizeHint() const
{
    return {600, hudTop + QFontMetrics(figureLabelFont()).height()
                     + QFontMetrics(figureValueFont()).height()};
}

void Hud::resizeEvent(QResizeEvent* /*event*/)
{
    layOutFigures();
}

void Hud::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().backdrop);
    for (int index = 0; index < m_figures.size(); ++index) {
        if (event->rect().intersects(m_figureRects[index]))
            paintFigure(painter, m_figures[index], m_figureRects[index]);
    }
    const int right =
        m_figures.isEmpty() ? width() - hudMargin : m_figureRects.first().left() - figureGap;
    const QRect titleRect(QPoint(hudMargin, hudTop - 4), QPoint(right, height() - 1));
    if (event->rect().intersects(titleRect))
        paintTitle(painter, titleRect);
}

void Hud::layOutFigures()
{
    const QFontMetrics labels(figureLabelFont());
    const QFontMetrics values(figureValueFont());
    // Widths go by whole digits, so that nothing shifts as a figure counts.
    const int digit = values.horizontalAdvance('0');
    const int widestLabel = width() / int(m_figures.size() + 3);
    m_figureRects.clear();
    int right = width() - hudMargin;
    for (auto figure = m_figures.crbegin(); figure != m_figures.crend(); ++figure) {
        const int label =
            std::min(widestLabel, labels.horizontalAdvance(figure->label.toUpper()) + 1);
        const int digits = (values.horizontalAdvance(figure->value) + digit - 1) / digit;
        const int needed = std::max(label, digit * std::max(3, digits));
        m_figureRects.prepend({right - needed, hudTop, needed, height() - hudTop});
        right -= needed + figureGap;
    }
}

void Hud::paintFigure(QPainter& painter, const Figure& figure, const QRect& rect) const
{
    painter.setFont(figureLabelFont());
    painter.setPen(theme().mutedText);
    paintElided(painter, rect, Qt::AlignRight | Qt::AlignTop, figure.label.toUpper());
    painter.setFont(figureValueFont());
    painter.setPen(figure.seat ? theme().snake(*figure.seat) : theme().colorOf(figure.tone));
    painter.drawText(rect, Qt::AlignRight | Qt::AlignBottom, figure.value);
}

void Hud::paintTitle(QPainter& painter, const QRect& rect) const
{
    const auto drawLine = [&](const QString& text, const QFont& font, Tone tone,
                              Qt::Alignment where) {
        painter.setFont(font);
        painter.setPen(theme().colorOf(tone));
        paintElided(painter, rect, where, text);
    };
    drawLine(m_title, scaledFont(1.6, QFont::Bold), Tone::Plain, Qt::AlignTop);
    drawLine(m_subtitle, scaledFont(1), Tone::Muted, Qt::AlignBottom);
}

} // namespace coil
