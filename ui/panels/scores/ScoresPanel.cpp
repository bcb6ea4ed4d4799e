#include "ui/panels/scores/ScoresPanel.h"

#include "core/library/GameKeeper.h"
#include "ui/panels/ScopeBoxes.h"
#include "ui/panels/scores/PlayerName.h"
#include "ui/panels/scores/RecordChase.h"
#include "ui/panels/scores/SplitStrip.h"
#include "ui/play/PlayText.h"
#include "ui/style/RowView.h"
#include "ui/style/ToneLabel.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace coil {

ScoresPanel::ScoresPanel(GameLibrary& library, const GameKeeper& keeper, const RecordChase& chase,
                         PlayerName& name, QWidget* parent)
    : LibraryPanel(library, parent)
    , m_chase(chase)
    , m_model(library)
    , m_shown(chase.table().key)
    , m_tables(new TableBox)
    , m_players(new PlayerBox)
    , m_rows(new RowView(m_model, RankingModel::Player))
    , m_splits(new SplitStrip(chase))
{
    m_tables->setTables({chase.table()}, m_shown);
    m_rows->setAccessibleName(tr("High scores"));
    m_rows->setMinimumHeight(2 * RowView::rowHeight);
    m_rows->sortByColumn(RankingModel::Score, Qt::DescendingOrder);
    addRowActions();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(4);
    column->addWidget(m_tables);
    column->addWidget(m_rows, 1);
    column->addWidget(m_splits);
    column->addLayout(makeFooter(name));

    const auto showTable = [this](const TableKey& key) {
        m_shown = key;
        invalidate();
    };
    connect(&chase, &RecordChase::tableChanged, this,
            [this, showTable] { showTable(m_chase.table().key); });
    connect(m_tables, &QComboBox::activated, this,
            [this, showTable] { showTable(m_tables->table().key); });
    connect(m_players, &QComboBox::activated, this, &ScoresPanel::showRanking);
    // Another order starts at its top, and not wherever the marked game has gone.
    connect(m_rows->header(), &QHeaderView::sortIndicatorChanged, this, [this] { m_marked = 0; });
    connect(&keeper, &GameKeeper::kept, this, [this](GameId id) { m_marked = id; });
    connect(m_rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) { m_marked = m_model.gameAt(row); });
    connect(m_rows->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int firstRow) {
        if (firstRow == m_rows->verticalScrollBar()->maximum())
            m_model.fetchNextPage();
    });
    connect(m_rows, &RowView::editing, &m_model, &RankingModel::setHeld);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &ScoresPanel::selectMarkedGame);
}

void ScoresPanel::refresh()
{
    library().ask(
        this,
        [key = m_shown](Database& database) {
            const TableId table = findScoreTable(database, key);
            return std::pair(playedTables(database),
                             table == 0 ? QStringList() : playersOf(database, table));
        },
        [this](const std::pair<QList<ScoreTable>, QStringList>& found) {
            showTables(found.first);
            m_players->setPlayers(found.second);
            showRanking();
        });
}

void ScoresPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // In a low dock the rows come first: splits are also called out under the board.
    m_splits->setVisible(height() >= 9 * RowView::rowHeight);
}

QLayout* ScoresPanel::makeFooter(PlayerName& name)
{
    auto* field = new QLineEdit(name.name());
    field->setObjectName("playerName");
    field->setAccessibleName(tr("Your name"));
    field->setMaxLength(longestTypedName);
    auto* label = new ToneLabel(tr("Name"));
    label->setBuddy(field);
    connect(field, &QLineEdit::editingFinished, &name, [field, &name] {
        name.setName(field->text());
        field->setText(name.name());
    });
    connect(field, &QLineEdit::returnPressed, this, &ScoresPanel::nameEntered);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(field, 1);
    row->addWidget(m_players);
    return row;
}

void ScoresPanel::addRowActions()
{
    const auto watch = [this] {
        if (m_rows->currentIndex().isValid())
            emit watchRequested(m_model.gameAt(m_rows->currentIndex()));
    };
    const auto rename = [this] {
        if (m_rows->currentIndex().isValid())
            m_rows->edit(m_rows->currentIndex().siblingAtColumn(RankingModel::Player));
    };
    connect(m_rows, &QAbstractItemView::activated, this, watch);
    m_rows->addAction(tr("&Watch"), this, watch);
    m_rows->addAction(tr("&Change the player's name"), Qt::Key_F2, this, rename)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_rows->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ScoresPanel::showTables(QList<ScoreTable> tables)
{
    if (std::ranges::count(tables, m_chase.table().key, &ScoreTable::key) == 0)
        tables.prepend(m_chase.table());
    m_tables->setTables(tables, m_shown);
    // The last game of the table that was shown may have been deleted.
    if (std::exchange(m_shown, m_tables->table().key) != m_tables->table().key)
        invalidate();
}

void ScoresPanel::showRanking()
{
    m_model.show(m_shown, m_players->player());
}

void ScoresPanel::selectMarkedGame()
{
    const bool showsMatch = m_chase.isMatch() && m_shown == m_chase.table().key;
    m_rows->setEmptyText(showsMatch ? tr("Matches are not ranked") : tr("No scores yet"),
                         tr("Solo games played without help are ranked here."));
    m_rows->scrollToTop();
    if (const QModelIndex marked = m_model.indexOf(m_marked); marked.isValid()) {
        m_rows->setCurrentIndex(marked);
        m_rows->scrollTo(marked, QAbstractItemView::PositionAtCenter);
    }
}

} // namespace coil
