#pragma once

#include "core/game/Replay.h"

#include <QWidget>

namespace coil {

class EditMode;
class Workbench;

/// The content of the Level editor dock: the workbench during editing, and otherwise the ways in.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    EditorPanel(EditMode& mode, const QList<QAction*>& waysIn, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

signals:
    void watchRequested(const coil::Replay& replay);

private:
    void showPage();

    EditMode& m_mode;
    QWidget* m_invitation;
    Workbench* m_workbench = nullptr;
};

} // namespace coil
