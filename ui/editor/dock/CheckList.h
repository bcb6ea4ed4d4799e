#pragma once

#include "core/game/Problem.h"

#include <QListWidget>

namespace coil {

class LevelChecker;

/// What the live checks found, faults first.
class CheckList : public QListWidget {
    Q_OBJECT

public:
    explicit CheckList(const LevelChecker& checker, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void placeChosen(coil::Point cell);
    /// The key of the rule that the chosen problem is about.
    void ruleChosen(const QString& key);

private:
    void refresh();
    void addRow(const QString& icon, const QColor& color, const QString& text);
    void choose(const QListWidgetItem* item);

    const LevelChecker& m_checker;
    std::vector<Problem> m_problems;
};

} // namespace coil
