#include "ui/play/MessageStrip.h"

#include "ui/style/Appearance.h"

#include <QPainter>

namespace coil {

MessageStrip::MessageStrip(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MessageStrip::setMessage(const Caption& message)
{
    m_message = message;
    setAccessibleName(message.headline + ' ' + message.detail);
    update();
}

QSize MessageStrip::sizeHint() const
{
    return {400, fontMetrics().height() + 14};
}

void MessageStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().window);
    QRect room = rect().adjusted(16, 0, -16, 0);
    const auto drawPart = [&](const QString& text, const QFont& font, Tone tone) {
        if (text.isEmpty())
            return;
        painter.setFont(font);
        painter.setPen(theme().colorOf(tone));
        QRect used;
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()),
                         &used);
        room.setLeft(used.right() + 14);
    };
    drawPart(m_message.headline, scaledFont(1, QFont::Bold), m_message.tone);
    drawPart(m_message.detail, font(), Tone::Muted);
}

} // namespace coil
