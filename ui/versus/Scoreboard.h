#pragma once

#include <QWidget>

namespace coil {

/// A card for each snake of a match: whose it is, the rounds won, and how this one is going.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        int wins = 0;
        QString progress;
        bool isOut = false;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    explicit Scoreboard(QWidget* parent = nullptr);

    /// The entries are by seat.
    void setScore(const QList<Entry>& entries, int roundsToWin);
    const QList<Entry>& entries() const { return m_entries; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCard(QPainter& painter, int seat, const QRect& card) const;
    void paintWins(QPainter& painter, int wins, const QRect& room) const;

    QList<Entry> m_entries;
    int m_roundsToWin = 1;
};

} // namespace coil
