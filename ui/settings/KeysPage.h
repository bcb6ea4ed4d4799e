#pragma once

#include "ui/settings/KeyMap.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace coil {

class NoticeBar;

/// Lists every command with its keys, and takes a new key for one. A key that is in use moves
/// only once the player has seen what would lose it.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(KeyMap& keys, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addRows();
    void showKeys();
    void showOnly(const QString& words);
    /// -1 unless the current row is a command whose key can be changed.
    int currentIndex() const;

    void setListening(bool isListening);
    void hear(const QKeyEvent& event);
    void propose(const QList<BoundKey>& keys);

    KeyMap& m_keys;
    QTreeWidget* m_list;
    NoticeBar* m_conflict;
    QPushButton* m_change;
    QPushButton* m_clear;
    QPushButton* m_reset;
    QList<QTreeWidgetItem*> m_rows; ///< In the order of the bindings.
    bool m_isListening = false;
};

} // namespace coil
