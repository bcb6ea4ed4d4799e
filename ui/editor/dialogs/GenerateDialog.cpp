#include "ui/editor/dialogs/GenerateDialog.h"

#include "core/design/Generator.h"
#include "ui/style/Icons.h"

#include <QComboBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace coil {

GenerateDialog::GenerateDialog(Level original, QWidget* parent)
    : MapDialog(tr("Generate"), std::move(original), parent)
    , m_style(addChoice(tr("S&tyle"), {tr("Maze"), tr("Rooms"), tr("Scattered blocks")},
                        static_cast<int>(Recipe().style)))
    , m_density(addChoice(tr("Wa&lls"), {tr("Sparse"), tr("Medium"), tr("Dense")},
                          static_cast<int>(Recipe().density)))
    , m_seed(new QSpinBox)
{
    m_seed->setRange(0, 999'999);
    addField(tr("&Seed"), m_seed);
    const auto roll = [this] {
        m_seed->setValue(QRandomGenerator::global()->bounded(m_seed->maximum()));
    };
    roll();
    auto* another = new QPushButton(themedIcon("generate"), tr("&Another"));
    another->setAutoDefault(false);
    addField({}, another);
    connect(another, &QPushButton::clicked, this, roll);
    connect(m_seed, &QSpinBox::valueChanged, this, &GenerateDialog::refreshPreview);
}

Level GenerateDialog::level() const
{
    Level level = original();
    level.map =
        generateLevel({static_cast<Recipe::Style>(m_style->currentIndex()), chosenSize().width(),
                       chosenSize().height(), static_cast<std::uint64_t>(m_seed->value()),
                       static_cast<Recipe::Density>(m_density->currentIndex())})
            .map;
    const auto arenaSize = static_cast<int>(level.map.cellsWhere(&Tile::isFloor).size());
    level.rules.length = std::min(level.rules.length, arenaSize - 1);
    return level;
}

QComboBox* GenerateDialog::addChoice(const QString& label, const QStringList& choices, int chosen)
{
    auto* field = new QComboBox;
    field->addItems(choices);
    field->setCurrentIndex(chosen);
    addField(label, field);
    connect(field, &QComboBox::currentIndexChanged, this, &GenerateDialog::refreshPreview);
    return field;
}

} // namespace coil
