#pragma once

#include "core/library/StoredGame.h"

#include <QListView>

namespace coil {

class ReplayListModel;
class ReplayThumbnails;

/// The view of the games. It turns clicks, keys and drags into requests about the selected ones.
class ReplayList : public QListView {
    Q_OBJECT

public:
    ReplayList(ReplayListModel& model, ReplayThumbnails& thumbnails, QWidget* parent = nullptr);

    /// From the top down.
    QList<StoredGame> selectedGames() const;

signals:
    void watchRequested(coil::GameId id);
    void deleteRequested();
    void undoRequested();
    void dragRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    bool toggleStarAt(const QMouseEvent& event);
    void watch(const QModelIndex& index);

    ReplayListModel& m_model;
    std::optional<QPoint> m_pressedAt; ///< Unless the press has become something else.
};

} // namespace coil
