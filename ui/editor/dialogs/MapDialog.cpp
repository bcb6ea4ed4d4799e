#include "ui/editor/dialogs/MapDialog.h"

#include "ui/board/Thumbnail.h"
#include "ui/style/Controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace coil {

MapDialog::MapDialog(const QString& title, Level original, QWidget* parent)
    : QDialog(parent)
    , m_original(std::move(original))
    , m_preview(new QLabel)
    , m_form(new QFormLayout)
{
    setWindowTitle(title);
    m_form->setHorizontalSpacing(10);
    m_preview->setFixedSize(380, 280);
    m_preview->setAccessibleName(tr("Preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_preview, 0, 0, 2, 1);
    grid->addLayout(m_form, 0, 1);
    grid->addWidget(buttons, 1, 1);
    m_width = addSide(tr("&Width"), m_original.map.width());
    m_height = addSide(tr("&Height"), m_original.map.height());
    m_width->setFocus();
    m_width->selectAll();
}

QSize MapDialog::chosenSize() const
{
    return {m_width->value(), m_height->value()};
}

void MapDialog::addField(const QString& label, QWidget* field)
{
    addNamedRow(*m_form, label, field);
}

void MapDialog::refreshPreview()
{
    m_preview->setPixmap(
        QPixmap::fromImage(thumbnailOf(level(), m_preview->size(), devicePixelRatio())));
}

void MapDialog::showEvent(QShowEvent* event)
{
    refreshPreview();
    QDialog::showEvent(event);
}

QSpinBox* MapDialog::addSide(const QString& label, int side)
{
    auto* field = new QSpinBox;
    field->setRange(Map::minSide, Map::maxSide);
    field->setValue(side);
    addField(label, field);
    connect(field, &QSpinBox::valueChanged, this, &MapDialog::refreshPreview);
    return field;
}

} // namespace coil
