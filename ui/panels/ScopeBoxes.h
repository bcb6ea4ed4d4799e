#pragma once

#include "core/library/ScoreTable.h"

#include <QComboBox>

namespace coil {

/// Chooses a table of scores, and shows the rules that set it apart under its title.
class TableBox : public QComboBox {
    Q_OBJECT

public:
    /// With `allText`, the first choice is no table in particular.
    explicit TableBox(QString allText = {}, QWidget* parent = nullptr);

    /// Chooses the first if `chosen` is not among them.
    void setTables(const QList<ScoreTable>& tables, const TableKey& chosen);
    /// One with no key and no id stands for all.
    ScoreTable table() const { return m_tables.value(currentIndex()); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_allText;
    QList<ScoreTable> m_tables;
};

/// Chooses one player, or everyone.
class PlayerBox : public QComboBox {
    Q_OBJECT

public:
    explicit PlayerBox(QWidget* parent = nullptr);

    /// Keeps the choice if that player is still there.
    void setPlayers(const QStringList& players);
    /// Empty for everyone.
    QString player() const { return currentData().toString(); }
};

} // namespace coil
