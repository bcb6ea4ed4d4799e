#include "ui/style/FlatControls.h"

#include "ui/style/Appearance.h"
#include "ui/style/Icons.h"
#include "ui/style/Text.h"

#include <QPainter>

#include <qdrawutil.h>

namespace coil::flat {
namespace {

bool isHovered(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawFramed(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& frame,
                double radius = 6)
{
    fillRounded(painter, rect, frame, radius);
    fillRounded(painter, rect.adjusted(1, 1, -1, -1), fill, radius - 1);
}

/// The frame is thicker too, so that the focus is not told by colour alone.
void drawFocused(QPainter& painter, const QRectF& rect, const QColor& fill)
{
    fillRounded(painter, rect, theme().accent);
    fillRounded(painter, rect.adjusted(2, 2, -2, -2), fill, 4);
}

QRect centredSquare(const QRect& rect, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
}

} // namespace

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, double radius)
{
    const double corner = theme().isBlocky ? 0 : radius;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, corner, corner);
    painter.restore();
}

QColor ruleColor()
{
    return mixed(theme().window, theme().mutedText, 0.35);
}

void drawPopupFrame(QPainter& painter, const QRect& rect)
{
    qDrawPlainRect(&painter, rect, ruleColor());
}

void drawButton(QPainter& painter, const QStyleOption& option)
{
    const bool isOn = option.state.testFlag(QStyle::State_On);
    QColor fill = isOn ? mixed(theme().control, theme().accent, 0.16) : theme().control;
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = mixed(fill, theme().text, 0.16);
    else if (isHovered(option))
        fill = mixed(fill, theme().text, 0.08);
    const QColor frame = isOn ? mixed(fill, theme().accent, 0.6) : theme().outline;
    if (hasKeyboardFocus(option))
        drawFocused(painter, option.rect, fill);
    else
        drawFramed(painter, option.rect, fill, frame);
    if (isOn)
        fillRounded(
            painter,
            QRect(option.rect.x() + 6, option.rect.bottom() - 2, option.rect.width() - 12, 3),
            theme().accent, 1);
}

void drawFocusRing(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_KeyboardFocusChange))
        qDrawPlainRect(&painter, option.rect, theme().accent);
}

void drawField(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_HasFocus))
        return drawFocused(painter, option.rect, theme().field);
    drawFramed(painter, option.rect, theme().field,
               mixed(theme().outline, theme().text, isHovered(option) ? 0.15 : 0));
}

void drawChevron(QPainter& painter, const QRect& rect, Qt::ArrowType arrow, bool isEnabled)
{
    themedIcon(arrow == Qt::UpArrow ? "chevron-up" : "chevron-down")
        .paint(&painter, centredSquare(rect, 12), Qt::AlignCenter,
               isEnabled ? QIcon::Normal : QIcon::Disabled);
}

void drawTick(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const QRect box =
        centredSquare(option.rect, std::min(option.rect.width(), option.rect.height()));
    const bool isOn = option.state.testFlag(QStyle::State_On);
    drawFramed(painter, box, theme().field, isOn ? theme().accent : theme().mutedText,
               isRound ? box.width() / 2.0 : 3);
    if (isOn && isRound)
        fillRounded(painter, box.adjusted(4, 4, -4, -4), theme().accent, box.width() / 2.0 - 4);
    else if (isOn)
        themedIcon("check").paint(&painter, box.adjusted(1, 1, -1, -1), Qt::AlignCenter,
                                  QIcon::Normal, QIcon::On);
}

void drawTab(QPainter& painter, const QStyleOptionTab& option)
{
    if (hasKeyboardFocus(option))
        drawFocused(painter, option.rect.adjusted(0, 2, 0, -2), theme().header);
    else if (isHovered(option))
        fillRounded(painter, option.rect.adjusted(0, 2, 0, -2), theme().header);
    if (option.state.testFlag(QStyle::State_Selected)) {
        const QRect& rect = option.rect;
        fillRounded(painter, QRect(rect.x() + 6, rect.bottom() - 3, rect.width() - 12, 2),
                    theme().accent, 1);
    }
}

void drawDockTitle(QPainter& painter, const QStyleOptionDockWidget& option, const QRect& textRect)
{
    painter.save();
    painter.fillRect(option.rect, theme().header);
    painter.setFont(scaledFont(1, QFont::Bold));
    painter.setPen(theme().text);
    paintElided(painter, textRect.adjusted(6, 0, 0, 0), Qt::AlignVCenter, option.title);
    painter.restore();
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle)
{
    const QPointF centre = QRectF(handle).center();
    QRectF groove(option.rect.x(), centre.y() - 2, option.rect.width(), 4);
    fillRounded(painter, groove, mixed(theme().control, theme().mutedText, 0.25), 2);
    groove.setRight(centre.x());
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    fillRounded(painter, groove, isEnabled ? theme().accent : theme().mutedText, 2);
    fillRounded(painter, centredSquare(handle, 14), isEnabled ? theme().text : theme().mutedText,
                7);
    if (hasKeyboardFocus(option))
        fillRounded(painter, centredSquare(handle, 6), theme().window, 3);
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option)
{
    const double span = double(option.maximum) - option.minimum;
    QRectF done = option.rect;
    done.setWidth(span > 0 ? done.width() * std::max(0, option.progress - option.minimum) / span
                           : 0);
    fillRounded(painter, done, mixed(theme().field, theme().accent, 0.5));
}

} // namespace coil::flat
