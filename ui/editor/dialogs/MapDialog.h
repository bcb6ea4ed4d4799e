#pragma once

#include "core/game/Level.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QSpinBox;

namespace coil {

/// A dialog that makes a new level of some size out of the one being edited, and shows it first.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    virtual Level level() const = 0;

protected:
    MapDialog(const QString& title, Level original, QWidget* parent);

    const Level& original() const { return m_original; }
    QSize chosenSize() const;
    void addField(const QString& label, QWidget* field);
    void refreshPreview();

    void showEvent(QShowEvent* event) override;

private:
    QSpinBox* addSide(const QString& label, int side);

    Level m_original;
    QLabel* m_preview;
    QFormLayout* m_form;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace coil
