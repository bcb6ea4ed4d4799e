#include "ui/panels/CountdownRing.h"

#include "ui/style/Appearance.h"

#include <QPainter>

namespace coil {

CountdownRing::CountdownRing(QWidget* parent)
    : QWidget(parent)
{
    setFixedSize(84, 84);
}

void CountdownRing::showShare(double share, const QString& text, Tone tone)
{
    const int degrees = qRound(share * 360);
    if (degrees == m_degrees && text == m_text && tone == m_tone)
        return;
    m_degrees = degrees;
    m_text = text;
    m_tone = tone;
    update();
}

void CountdownRing::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int thickness = 7;
    const QRectF circle = QRectF(rect()).marginsRemoved(QMarginsF() + (thickness / 2.0 + 1));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().control, thickness));
    painter.drawEllipse(circle);
    painter.setPen(QPen(theme().colorOf(m_tone), thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(circle, 90 * 16, -m_degrees * 16);
    painter.setPen(theme().text);
    painter.setFont(scaledFont(1.5, QFont::Bold));
    painter.drawText(rect(), Qt::AlignCenter, m_text);
}

} // namespace coil
