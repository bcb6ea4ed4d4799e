#include "ui/panels/levels/LevelBrowser.h"

#include "ui/panels/levels/CampaignDelegate.h"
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
#include <QScreen>
#include <QShortcut>
#include <QTabBar>
#include <QUrl>

namespace coil {

LevelBrowser::LevelBrowser(GameLibrary& library, QWidget* parent)
    : QDialog(parent)
    , m_campaign(library)
    , m_classics(":/levels/classics")
    , m_own(LevelFolder::playersPath())
    , m_tabs(new QTabBar)
    , m_search(new QLineEdit)
    , m_cards(new QListView)
    , m_cardDelegate(new LevelCardDelegate(m_thumbnails, m_cards))
    , m_campaignDelegate(new CampaignDelegate(m_thumbnails, *m_cards))
    , m_nothing(new ToneLabel)
    , m_medals(new ToneLabel)
    , m_edit(new QPushButton(themedIcon("edit"), {}))
    , m_play(new QPushButton(themedIcon("play"), tr("&Play")))
{
    setWindowTitle(tr("Levels"));
    resize(QSize(876, 640).boundedTo(screen()->availableSize() * 0.92));
    m_tabs->setAccessibleName(tr("Collection"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("&Campaign"));
    m_tabs->addTab(tr("C&lassics"));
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
    for (const int way : {1, -1}) {
        new QShortcut(way > 0 ? QKeySequence::NextChild : QKeySequence::PreviousChild, this,
                      [this, way] {
                          m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + way)
                                                  % m_tabs->count());
                      });
    }
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::search);
    connect(&m_found, &QAbstractItemModel::modelReset, this, &LevelBrowser::refresh);
    connect(&m_found, &QAbstractItemModel::rowsInserted, this, &LevelBrowser::refresh);
    connect(&m_found, &QAbstractItemModel::rowsRemoved, this, &LevelBrowser::refresh);
    connect(&m_found, &QAbstractItemModel::dataChanged, this, &LevelBrowser::refresh);
    connect(&m_campaign, &CampaignModel::progressRead, this, &LevelBrowser::showProgress);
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
    m_campaign.readProgress();
    QDialog::showEvent(event);
}

void LevelBrowser::setUpCards()
{
    m_cards->setAccessibleName(tr("Levels"));
    m_cards->setModel(&m_found);
    m_cards->setViewMode(QListView::IconMode);
    m_cards->setMovement(QListView::Static);
    m_cards->setResizeMode(QListView::Adjust);
    m_cards->setSpacing(10);
    m_cards->setFrameShape(QFrame::NoFrame);
    m_cards->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cards->viewport()->setAttribute(Qt::WA_Hover);
    m_nothing->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_cards->viewport()))->addWidget(m_nothing);

    connect(&m_thumbnails, &LevelThumbnails::pictureMade, this,
            [this](const QString& path) { m_cards->update(cardOf(path)); });
    connect(m_cards->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                m_chosenPath = entryAt(current).path;
                refresh();
            });
    connect(m_cards, &QListView::doubleClicked, this, [this] { defaultButton().click(); });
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
    m_medals->setAlignment(Qt::AlignCenter);
    row->insertWidget(2, m_medals, 1);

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

QPushButton& LevelBrowser::defaultButton() const
{
    return m_play->isEnabled() ? *m_play : *m_edit;
}

void LevelBrowser::showTab()
{
    const auto tab = static_cast<Tab>(m_tabs->currentIndex());
    m_edit->setText(tab == Tab::Own ? tr("&Edit") : tr("&Edit a copy"));
    m_cards->setUniformItemSizes(tab != Tab::Campaign);
    m_cards->setItemDelegate(tab == Tab::Campaign ? m_campaignDelegate : m_cardDelegate);
    m_found.setSourceModel(m_collections[m_tabs->currentIndex()]);
    showProgress();
}

void LevelBrowser::search(const QString& text)
{
    const QString words = text.trimmed();
    m_found.setFilterFixedString(words);
    // Whoever types a name need not know which tab has it.
    const auto found = std::ranges::find_if(m_collections, [&](const QAbstractItemModel* model) {
        return !model
                    ->match(model->index(0, 0), LevelListModel::SearchRole, words, 1,
                            Qt::MatchContains)
                    .isEmpty();
    });
    if (!words.isEmpty() && m_found.rowCount() == 0 && found != m_collections.end())
        m_tabs->setCurrentIndex(static_cast<int>(found - m_collections.begin()));
    refresh();
}

void LevelBrowser::showProgress()
{
    if (m_found.sourceModel() != &m_campaign)
        return m_medals->clear();
    const Progress& progress = m_campaign.progress();
    m_medals->setText(
        medalCountText(progress.countIn(campaignLevels()), std::ssize(campaignLevels())));
    if (const QModelIndex card = cardOf(progress.suggestion().path()); card.isValid())
        m_cards->setCurrentIndex(card);
}

QModelIndex LevelBrowser::cardOf(const QString& path) const
{
    return m_found.match(m_found.index(0, 0), LevelListModel::PathRole, path, 1, Qt::MatchExactly)
        .value(0);
}

void LevelBrowser::refresh()
{
    const auto isCard = [](const QModelIndex& row) { return row.flags() & Qt::ItemIsEnabled; };
    if (!isCard(m_cards->currentIndex()) && m_found.rowCount() > 0) {
        // A chapter's heading is never shown without a level after it.
        const QModelIndex first = m_found.index(isCard(m_found.index(0, 0)) ? 0 : 1, 0);
        const QModelIndex chosen = cardOf(m_chosenPath);
        m_cards->setCurrentIndex(isCard(chosen) ? chosen : first);
    }
    const QModelIndex current = m_cards->currentIndex();
    const LevelEntry::State state = entryAt(current).state;
    m_edit->setEnabled(current.isValid() && state != LevelEntry::State::Broken);
    m_play->setEnabled(m_edit->isEnabled() && state != LevelEntry::State::Draft);
    defaultButton().setDefault(true);
    m_nothing->setVisible(m_found.rowCount() == 0);
    m_nothing->setText(m_found.sourceModel()->rowCount() > 0
                           ? tr("No level here matches the search.")
                           : tr("Levels that you save or copy into this folder appear here:\n%1")
                                 .arg(QDir::toNativeSeparators(LevelFolder::playersPath())));
}

void LevelBrowser::choose(void (LevelBrowser::*request)(const QString&))
{
    const QString path = entryAt(m_cards->currentIndex()).path;
    accept();
    emit(this->*request)(path);
}

} // namespace coil
