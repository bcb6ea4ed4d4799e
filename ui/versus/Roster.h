#pragma once

#include "ui/versus/MatchPlan.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace coil {

class SteeringKeys;

/// A line for each snake of a match: how it looks, and a person's name and keys or a rival's
/// strength. A line that is put away keeps what it holds.
class Roster : public QWidget {
    Q_OBJECT

public:
    /// `playerName` stands for the first person until they are given another.
    Roster(const MatchPlan& plan, const SteeringKeys& keys, const QString& playerName,
           QWidget* parent = nullptr);

    void setCounts(int people, int rivals);
    QStringList people() const;
    QList<Rival::Strength> rivals() const;

private:
    struct Line {
        QLabel* sample;
        QWidget* field;
        QLabel* note;
    };

    Line addLine(QWidget* field, const QString& accessibleName);
    void showLine(const Line& line, std::optional<int> seat, const QString& note);

    const SteeringKeys& m_keys;
    QGridLayout* m_grid;
    QList<Line> m_personLines;
    QList<Line> m_rivalLines;
    int m_people = 0;
    int m_rivals = 0;
};

} // namespace coil
