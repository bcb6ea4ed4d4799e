#pragma once

#include "ui/style/Theme.h"

#include <QWidget>

namespace coil {

class RecordChase;

/// The splits of the game being played, side by side, against those of the player's best game.
class SplitStrip : public QWidget {
    Q_OBJECT

public:
    explicit SplitStrip(const RecordChase& chase, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString name;
        QString time; ///< The best game's, until this one gets there.
        bool isReached = false;
        QString gap;
        Tone gapTone = Tone::Good;
    };

    Entry entryOf(int split) const;
    void showSplits();

    const RecordChase& m_chase;
    QList<Entry> m_entries;
};

} // namespace coil
