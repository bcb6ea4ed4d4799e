#pragma once

#include "ui/editor/dialogs/MapDialog.h"

class QComboBox;

namespace coil {

/// Replaces the map with a generated one. The rules stay, as far as it can be played with them.
class GenerateDialog : public MapDialog {
    Q_OBJECT

public:
    GenerateDialog(Level original, QWidget* parent);

    Level level() const override;

private:
    QComboBox* addChoice(const QString& label, const QStringList& choices, int chosen);

    QComboBox* m_style;
    QComboBox* m_density;
    QSpinBox* m_seed;
};

} // namespace coil
