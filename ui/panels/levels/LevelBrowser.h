#pragma once

#include "ui/panels/levels/CampaignModel.h"
#include "ui/panels/levels/LevelThumbnails.h"

#include <QDialog>
#include <QSortFilterProxyModel>

class QAbstractItemDelegate;
class QLabel;
class QLineEdit;
class QListView;
class QTabBar;

namespace coil {

/// The campaign, the classic levels and the player's own, as cards to search, play and edit.
class LevelBrowser : public QDialog {
    Q_OBJECT

public:
    explicit LevelBrowser(GameLibrary& library, QWidget* parent = nullptr);

signals:
    void playRequested(const QString& path);
    void editRequested(const QString& path);
    void newLevelRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum class Tab : std::uint8_t { Campaign, Classics, Own };

    void setUpCards();
    QLayout* makeButtons();
    /// A draft cannot be played, so Enter and a double click edit it.
    QPushButton& defaultButton() const;
    void showTab();
    void search(const QString& text);
    void showProgress();
    QModelIndex cardOf(const QString& path) const;
    void refresh();
    void choose(void (LevelBrowser::*request)(const QString&));

    CampaignModel m_campaign;
    LevelListModel m_classics;
    LevelListModel m_own;
    std::array<QAbstractItemModel*, 3> m_collections{&m_campaign, &m_classics, &m_own}; ///< By tab.
    QSortFilterProxyModel m_found;
    LevelThumbnails m_thumbnails;
    QString m_chosenPath; ///< Outlives the rows, which are replaced when the folder changes.
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QListView* m_cards;
    QAbstractItemDelegate* m_cardDelegate;
    QAbstractItemDelegate* m_campaignDelegate;
    QLabel* m_nothing;
    QLabel* m_medals;
    QPushButton* m_edit;
    QPushButton* m_play;
};

} // namespace coil
