#include "ui/panels/replays/UndoBar.h"

#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "ui/style/Icons.h"
#include "ui/style/ToneLabel.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace coil {

UndoBar::UndoBar(GameLibrary& library, QWidget* parent)
    : QWidget(parent)
    , m_library(library)
    , m_label(new ToneLabel)
{
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* undo = new QPushButton(themedIcon("undo"), tr("Undo"));
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 0, 0, 0);
    row->addWidget(m_label, 1);
    row->addWidget(undo);
    row->addWidget(dismiss);
    hide();
    connect(undo, &QPushButton::clicked, this, &UndoBar::undo);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
}

UndoBar::~UndoBar()
{
    for (const QList<GameId>& ids : std::as_const(m_deletions))
        apply(forgetDeletedGame, ids);
}

void UndoBar::deleteGames(const QList<GameId>& ids)
{
    if (ids.isEmpty())
        return;
    apply(deleteGame, ids);
    m_deletions << ids;
    showLatest();
}

void UndoBar::undo()
{
    if (canUndo())
        apply(restoreGame, m_deletions.takeLast());
    showLatest();
}

void UndoBar::apply(Change change, const QList<GameId>& ids)
{
    m_library.edit([change, ids](Database& database) {
        for (const GameId id : ids)
            change(database, id);
    });
}

void UndoBar::showLatest()
{
    if (canUndo())
        m_label->setText(tr("Games deleted: %L1").arg(m_deletions.last().size()));
    setVisible(canUndo());
}

} // namespace coil
