#include "ui/editor/dialogs/ResizeDialog.h"

#include "ui/editor/document/MapPieces.h"

#include <QGridLayout>
#include <QRadioButton>

namespace coil {

ResizeDialog::ResizeDialog(Level original, QWidget* parent)
    : MapDialog(tr("Resize"), std::move(original), parent)
{
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Middle"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    constexpr std::array rows{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    constexpr std::array columns{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setAlignment(Qt::AlignLeft);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QRadioButton;
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        grid->addWidget(button, index / 3, index % 3);
        m_anchors.addButton(button, (rows[index / 3] | columns[index % 3]).toInt());
    }
    m_anchors.button(Qt::AlignCenter)->setChecked(true);
    addField(tr("Anchor"), pad);
    connect(&m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::refreshPreview);
}

Level ResizeDialog::level() const
{
    Level level = original();
    level.map = resized(level.map, chosenSize(), Qt::Alignment::fromInt(m_anchors.checkedId()));
    return level;
}

} // namespace coil
