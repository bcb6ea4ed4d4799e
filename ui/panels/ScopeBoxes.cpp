#include "ui/panels/ScopeBoxes.h"

#include "core/formats/GameText.h"
#include "ui/style/Appearance.h"
#include "ui/style/Text.h"

#include <QAbstractItemView>
#include <QStylePainter>

namespace coil {
namespace {

constexpr double summaryScale = 0.82;
constexpr int widestPopup = 640;

} // namespace

TableBox::TableBox(QString allText, QWidget* parent)
    : QComboBox(parent)
    , m_allText(std::move(allText))
{
    setAccessibleName(tr("Level, speed and border"));
    setMaxVisibleItems(16);
    connect(this, &QComboBox::currentTextChanged, this,
            [this](const QString& text) { setToolTip(plainToolTip(text)); });
}

void TableBox::setTables(const QList<ScoreTable>& tables, const TableKey& chosen)
{
    clear();
    m_tables = tables;
    if (!m_allText.isEmpty())
        m_tables.prepend({});
    for (const ScoreTable& table : std::as_const(m_tables)) {
        addItem(table.key == TableKey() ? m_allText : table.label());
        if (table.key == chosen)
            setCurrentIndex(count() - 1);
    }
}

QSize TableBox::sizeHint() const
{
    const int textHeight = fontMetrics().height() + QFontMetrics(scaledFont(summaryScale)).height();
    return {100, textHeight + 6};
}

void TableBox::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, widestPopup));
    QComboBox::showPopup();
}

void TableBox::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);

    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    const QRect room(field.left() + 2, 3, field.width() - 2, height() - 7);
    const auto drawLine = [&](const QString& text, Qt::Alignment alignment, const QColor& color) {
        painter.setPen(color);
        paintElided(painter, room, alignment, text);
    };
    const ScoreTable shown = table();
    if (shown.key == TableKey())
        return drawLine(m_allText, Qt::AlignVCenter, theme().text);
    drawLine(shown.title(), Qt::AlignTop, theme().text);
    painter.setFont(scaledFont(summaryScale));
    drawLine(rulesSummary(shown.rules), Qt::AlignBottom, theme().mutedText);
}

PlayerBox::PlayerBox(QWidget* parent)
    : QComboBox(parent)
{
    setAccessibleName(tr("Whose games to show"));
    setToolTip(accessibleName());
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(5);
    setPlayers({});
}

void PlayerBox::setPlayers(const QStringList& players)
{
    const QString chosen = player();
    clear();
    addItem(tr("Everyone"), QString());
    for (const QString& name : players) {
        if (!name.isEmpty())
            addItem(name, name);
    }
    setCurrentIndex(std::max(findData(chosen), 0));
}

} // namespace coil
