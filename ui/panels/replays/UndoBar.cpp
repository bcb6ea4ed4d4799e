#include "ui/panels/replays/UndoBar.h"

#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "ui/style/Controls.h"
#include "ui/style/Icons.h"
#include "ui/style/ToneLabel.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace coil {
namespace {

StoreFile::Work forEachGame(const QList<GameId>& ids, void (*change)(Database&, GameId))
{
    return [ids, change](Database& database) {
        for (const GameId id : ids)
            change(database, id);
    };
}

} // namespace

UndoBar::UndoBar(GameLibrary& library, QWidget* parent)
    : QWidget(parent)
    , m_library(library)
    , m_label(new ToneLabel)
{
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* undo = new QPushButton(themedIcon("undo"), tr("Undo"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 0, 0, 0);
    row->addWidget(m_label, 1);
    row->addWidget(undo);
    row->addWidget(makeDismissButton(*this));
    hide();
    connect(undo, &QPushButton::clicked, this, &UndoBar::undo);
}

UndoBar::~UndoBar()
{
    for (const QList<GameId>& ids : std::as_const(m_deletions))
        m_library.edit(forEachGame(ids, forgetDeletedGame));
}

void UndoBar::deleteGames(const QList<GameId>& ids)
{
    if (ids.isEmpty())
        return;
    m_library.edit(forEachGame(ids, deleteGame), this, [this, ids] {
        // A held key asks again before the list has changed.
        m_deletions.removeOne(ids);
        m_deletions << ids;
        showLatest();
    });
}

void UndoBar::undo()
{
    if (!canUndo())
        return;
    const QList<GameId> ids = m_deletions.last();
    m_library.edit(forEachGame(ids, restoreGame), this, [this, ids] {
        m_deletions.removeOne(ids);
        showLatest();
    });
}

void UndoBar::showLatest()
{
    if (canUndo())
        m_label->setText(tr("%Ln game(s) deleted", nullptr, int(m_deletions.last().size())));
    setVisible(canUndo());
}

} // namespace coil
