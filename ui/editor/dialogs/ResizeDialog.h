#pragma once

#include "ui/editor/dialogs/MapDialog.h"

#include <QButtonGroup>

namespace coil {

/// Asks for a size, and for the side or corner that stays where it is.
class ResizeDialog : public MapDialog {
    Q_OBJECT

public:
    ResizeDialog(Level original, QWidget* parent);

    Level level() const override;

private:
    QButtonGroup m_anchors; ///< A button's id is its alignment.
};

} // namespace coil
