#include "ui/panels/levels/LevelBrowser.h"

#include "ui/panels/levels/LevelCardDelegate.h"
#include "ui/style/Icons.h"
#include "ui/style/ToneLabel.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QTabBar>
#include <QUrl>

namespace coil {

LevelBrowser::LevelBrowser(QWidget* parent)
    : QDialog(parent)
    , m_builtIn(":/levels")
    , m_own(LevelFolder::playersPath())
    , m_tabs(new QTabBar)
    , m_search(new QLineEdit)
    , m_cards(new QListView)
    , m_nothing(new ToneLabel)
    , m_edit(new QPushButton(themedIcon("edit"), {}))
    , m_play(new QPushButton(themedIcon("play"), tr("&Play")))
{
    setWindowTitle(tr("Levels"));
    resize(876, 640);
    m_tabs->setAccessibleName(tr("Collection"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("&Built-in"));
    m_tabs->addTab(tr("&My levels"));
    m_search->setPlaceholderText(tr("Search by name, author or rule"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(280);
    m_search->installEventFilter(this);
    m_found.setFilterRole(LevelListModel::SearchRole);
    m_found.setFilterCaseSensitivity(Qt::CaseInsensitive);
    setUpCards();

    auto* top = new QHBoxLayout;
    top->addWidget(m_tabs, 1);
    top->addWidget(m_search);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_cards);
    column->addLayout(makeButtons());

    connect(m_tabs, &QTabBar::currentChanged, this, &LevelBrowser::showTab);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_found.setFilterFixedString(text.trimmed());
        refresh();
    });
    connect(&m_found, &QAbstractItemModel::modelReset, this, &LevelBrowser::refresh);
    connect(&m_found, &QAbstractItemModel::rowsInserted, this, &LevelBrowser::refresh);
    connect(&m_found, &QAbstractItemModel::rowsRemoved, this, &LevelBrowser::refresh);
    connect(&m_found, &QAbstractItemModel::dataChanged, this, &LevelBrowser::refresh);
    showTab();
}

bool LevelBrowser::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down) {
        m_cards->setFocus();
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

void LevelBrowser::showEvent(QShowEvent* event)
{
    m_search->setFocus();
    m_search->selectAll();
    QDialog::showEvent(event);
}

void LevelBrowser::setUpCards()
{
    m_cards->setAccessibleName(tr("Levels"));
    m_cards->setModel(&m_found);
    m_cards->setItemDelegate(new LevelCardDelegate(m_thumbnails, m_cards));
    m_cards->setViewMode(QListView::IconMode);
    m_cards->setMovement(QListView::Static);
    m_cards->setResizeMode(QListView::Adjust);
    m_cards->setUniformItemSizes(true);
    m_cards->setSpacing(10);
    m_cards->setFrameShape(QFrame::NoFrame);
    m_cards->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cards->viewport()->setAttribute(Qt::WA_Hover);
    m_nothing->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_cards->viewport()))->addWidget(m_nothing);

    connect(&m_thumbnails, &LevelThumbnails::pictureMade, this, &LevelBrowser::repaintCardOf);
    connect(m_cards->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                m_chosenPath = entryAt(current).path;
                refresh();
            });
    connect(m_cards, &QListView::doubleClicked, this,
            [this] { (m_play->isEnabled() ? m_play : m_edit)->click(); });
}

QLayout* LevelBrowser::makeButtons()
{
    auto* create = new QPushButton(themedIcon("new"), tr("&New level"));
    auto* folder = new QPushButton(themedIcon("open"), tr("Show my &folder"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {create, folder, m_edit, m_play}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->insertStretch(2);
    m_play->setDefault(true);

    connect(create, &QPushButton::clicked, this, [this] {
        accept();
        emit newLevelRequested();
    });
    connect(folder, &QPushButton::clicked, this, [] {
        QDir().mkpath(LevelFolder::playersPath());
        QDesktopServices::openUrl(QUrl::fromLocalFile(LevelFolder::playersPath()));
    });
    connect(m_edit, &QPushButton::clicked, this, [this] { choose(&LevelBrowser::editRequested); });
    connect(m_play, &QPushButton::clicked, this, [this] { choose(&LevelBrowser::playRequested); });
    return row;
}

bool LevelBrowser::showsOwnLevels() const
{
    return m_tabs->currentIndex() == 1;
}

void LevelBrowser::showTab()
{
    m_edit->setText(showsOwnLevels() ? tr("&Edit") : tr("&Edit a copy"));
    m_found.setSourceModel(showsOwnLevels() ? &m_own : &m_builtIn);
}

void LevelBrowser::refresh()
{
    if (!m_cards->currentIndex().isValid() && m_found.rowCount() > 0) {
        const QModelIndex first = m_found.index(0, 0);
        m_cards->setCurrentIndex(
            m_found.match(first, LevelListModel::PathRole, m_chosenPath, 1, Qt::MatchExactly)
                .value(0, first));
    }
    const QModelIndex current = m_cards->currentIndex();
    const LevelEntry::State state = entryAt(current).state;
    m_edit->setEnabled(current.isValid() && state != LevelEntry::State::Broken);
    m_play->setEnabled(m_edit->isEnabled() && state != LevelEntry::State::Draft);
    m_nothing->setVisible(m_found.rowCount() == 0);
    m_nothing->setText(m_found.sourceModel()->rowCount() > 0
                           ? tr("No level here matches the search.")
                           : tr("Levels that you save or copy into this folder appear here:\n%1")
                                 .arg(QDir::toNativeSeparators(LevelFolder::playersPath())));
}

void LevelBrowser::repaintCardOf(const QString& path)
{
    for (const QModelIndex& card :
         m_found.match(m_found.index(0, 0), LevelListModel::PathRole, path, 1, Qt::MatchExactly))
        m_cards->update(card);
}

void LevelBrowser::choose(void (LevelBrowser::*request)(const QString&))
{
    const QString path = entryAt(m_cards->currentIndex()).path;
    accept();
    emit(this->*request)(path);
}

} // namespace coil
