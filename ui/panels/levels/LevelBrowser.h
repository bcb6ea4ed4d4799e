#pragma once

#include "ui/panels/levels/LevelListModel.h"
#include "ui/panels/levels/LevelThumbnails.h"

#include <QDialog>
#include <QSortFilterProxyModel>

class QLabel;
class QLineEdit;
class QListView;
class QTabBar;

namespace coil {

/// The built-in levels and the player's own, as cards to search, play and edit.
class LevelBrowser : public QDialog {
    Q_OBJECT

public:
    explicit LevelBrowser(QWidget* parent = nullptr);

signals:
    void playRequested(const QString& path);
    void editRequested(const QString& path);
    void newLevelRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void setUpCards();
    QLayout* makeButtons();
    bool showsOwnLevels() const;
    void showTab();
    void refresh();
    void repaintCardOf(const QString& path);
    void choose(void (LevelBrowser::*request)(const QString&));

    LevelListModel m_builtIn;
    LevelListModel m_own;
    QSortFilterProxyModel m_found;
    LevelThumbnails m_thumbnails;
    QString m_chosenPath; ///< Outlives the rows, which are replaced when the folder changes.
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QListView* m_cards;
    QLabel* m_nothing;
    QPushButton* m_edit;
    QPushButton* m_play;
};

} // namespace coil
