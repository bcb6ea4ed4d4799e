#include "ui/panels/scores/SplitStrip.h"

#include "core/formats/GameText.h"
#include "ui/panels/scores/RecordChase.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/style/Text.h"

#include <QPainter>

namespace coil {
namespace {

constexpr double splitNameScale = 0.78;
constexpr double splitTimeScale = 0.9;

} // namespace

SplitStrip::SplitStrip(const RecordChase& chase, QWidget* parent)
    : QWidget(parent)
    , m_chase(chase)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Splits"));
    setToolTip(tr("Splits: this game's times against those of your best game"));
    connect(&chase, &RecordChase::splitsChanged, this, &SplitStrip::showSplits);
    showSplits();
}

QSize SplitStrip::sizeHint() const
{
    return {200, QFontMetrics(scaledFont(splitNameScale)).height()
                     + QFontMetrics(scaledFont(splitTimeScale)).height() + 4};
}

void SplitStrip::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int spacing = 4;
    QPainter painter(this);
    const double pitch = double(width() + spacing) / double(m_entries.size());
    QRectF card(0, 0, pitch - spacing, height());
    for (const Entry& entry : std::as_const(m_entries)) {
        flat::fillRounded(painter, card, theme().header);
        const QRectF room = card.adjusted(6, 2, -5, -2);
        QRectF gap;
        painter.setFont(scaledFont(splitNameScale, QFont::Bold));
        painter.setPen(theme().colorOf(entry.gapTone));
        painter.drawText(room, Qt::AlignTop | Qt::AlignRight, entry.gap, &gap);
        painter.setFont(scaledFont(splitNameScale));
        painter.setPen(theme().mutedText);
        paintElided(painter, room.adjusted(0, 0, -gap.width(), 0), Qt::AlignTop, entry.name);
        painter.setFont(scaledFont(splitTimeScale, entry.isReached ? QFont::Bold : QFont::Normal));
        painter.setPen(entry.isReached ? theme().text : theme().mutedText);
        painter.drawText(room, Qt::AlignBottom, entry.time);
        card.translate(pitch, 0);
    }
}

SplitStrip::Entry SplitStrip::entryOf(int split) const
{
    const std::optional<GameTime> time = m_chase.splits().times[split];
    const std::optional<GameTime> best = m_chase.bestSplits().times[split];
    const std::optional<GameTime> shown = time ? time : best;
    Entry entry{RecordChase::splitName(split), shown ? gameTimeText(*shown) : "–",
                time.has_value()};
    if (time && best) {
        const double seconds = double(std::abs(*time - *best)) / 1000;
        const QString sign = *time == *best ? "±" : *time > *best ? "+" : "−";
        entry.gap = sign + locale().toString(seconds, 'f', seconds < 100);
        entry.gapTone = *time > *best ? Tone::Warning : Tone::Good;
    }
    return entry;
}

void SplitStrip::showSplits()
{
    const int goal = m_chase.table().rules.goal;
    m_entries.clear();
    QStringList spoken;
    for (int split = 0; split <= Splits::finish; ++split) {
        if (split != Splits::finish && goal != Rules::fillGoal && Splits::foods[split] >= goal)
            continue;
        const Entry& entry = m_entries.emplace_back(entryOf(split));
        spoken << QStringList{entry.name, entry.time, entry.gap}.join(' ').trimmed();
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

} // namespace coil
