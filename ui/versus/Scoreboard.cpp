#include "ui/versus/Scoreboard.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/versus/SnakeSample.h"

#include <QPainter>

namespace coil {
namespace {

constexpr int cardGap = 6;
constexpr int cardInset = 8;
constexpr int widestCard = 220;

} // namespace

Scoreboard::Scoreboard(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Scoreboard"));
}

void Scoreboard::setScore(const QList<Entry>& entries, int roundsToWin)
{
    if (entries == m_entries && roundsToWin == m_roundsToWin)
        return;
    m_entries = entries;
    m_roundsToWin = roundsToWin;
    QStringList lines;
    for (const Entry& entry : entries)
        lines << tr("%1, rounds won: %2").arg(entry.name, locale().toString(entry.wins));
    setAccessibleDescription(lines.join('\n'));
    update();
}

QSize Scoreboard::sizeHint() const
{
    return {600, 2 * fontMetrics().height() + 2 * cardInset + 2 * cardGap};
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().backdrop);
    const auto count = static_cast<int>(m_entries.size());
    for (int seat = 0; seat < count; ++seat) {
        const int pitch = std::min(widestCard, (width() - 2 * cardGap) / count);
        const int left = (width() - pitch * count + cardGap) / 2 + pitch * seat;
        paintCard(painter, seat, {left, 0, pitch - cardGap, height() - cardGap - 2});
    }
}

void Scoreboard::paintCard(QPainter& painter, int seat, const QRect& card) const
{
    const Entry& entry = m_entries[seat];
    const bool isChampion = entry.wins >= m_roundsToWin;
    flat::fillRounded(painter, card, isChampion ? theme().gold : theme().header, 8);
    flat::fillRounded(painter, card.adjusted(2, 2, -2, -2), theme().header, 6);

    const QRect inside = card.adjusted(cardInset, cardInset - 2, -cardInset, -cardInset);
    QRect used;
    painter.setFont(font());
    painter.setPen(entry.isOut ? theme().danger : theme().text);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignTop,
                     entry.isOut ? tr("Out") : entry.progress, &used);
    painter.setFont(scaledFont(1, QFont::Bold));
    painter.setPen(entry.isOut ? theme().mutedText : theme().text);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(entry.name, Qt::ElideMiddle,
                                                      inside.width() - used.width() - 4));

    const int sampleHeight = std::min(fontMetrics().height(), inside.width() / 8);
    const QPixmap sample = snakeSample(seat, sampleHeight, devicePixelRatio());
    QRect line = inside;
    line.setTop(inside.bottom() + 1 - sampleHeight);
    painter.setOpacity(entry.isOut ? 0.4 : 1);
    painter.drawPixmap(line.topLeft(), sample);
    painter.setOpacity(1);
    paintWins(painter, entry.wins,
              line.adjusted(qRound(sample.deviceIndependentSize().width()) + 4, 0, 0, 0));
}

void Scoreboard::paintWins(QPainter& painter, int wins, const QRect& room) const
{
    constexpr int smallestPitch = 9;
    const int pitch = std::min(room.height(), room.width() / m_roundsToWin);
    if (pitch < smallestPitch) {
        painter.setPen(theme().gold);
        return painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                                locale().toString(wins));
    }
    for (int round = 0; round < m_roundsToWin; ++round) {
        const bool isWon = round < wins;
        painter.setPen(QPen(isWon ? theme().gold : theme().mutedText, 1.2));
        painter.setBrush(isWon ? QBrush(theme().gold) : QBrush());
        const QPointF centre(room.right() + 1 - (m_roundsToWin - round - 0.5) * pitch,
                             QRectF(room).center().y());
        painter.drawEllipse(centre, pitch * 0.32, pitch * 0.32);
    }
}

} // namespace coil
