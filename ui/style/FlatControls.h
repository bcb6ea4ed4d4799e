#pragma once

#include <QStyleOption>

/// How FlatStyle paints each kind of control.
namespace coil::flat {

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, double radius = 6);

/// Of lines between things, and around menus.
QColor ruleColor();
void drawPopupFrame(QPainter& painter, const QRect& rect);

void drawButton(QPainter& painter, const QStyleOption& option);
void drawFocusRing(QPainter& painter, const QStyleOption& option);
void drawField(QPainter& painter, const QStyleOption& option);
void drawChevron(QPainter& painter, const QRect& rect, Qt::ArrowType arrow, bool isEnabled);
void drawTick(QPainter& painter, const QStyleOption& option, bool isRound);
void drawTab(QPainter& painter, const QStyleOptionTab& option);
void drawDockTitle(QPainter& painter, const QStyleOptionDockWidget& option, const QRect& textRect);
void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option);

} // namespace coil::flat
