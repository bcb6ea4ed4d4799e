#include "tests/ui/window/monkey/EditWitness.h"

#include "core/formats/LevelFile.h"
#include "core/formats/LevelWriter.h"
#include "tests/support/Files.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTest>

namespace coil::test {

EditWitness::EditWitness(Desktop& desktop, Tally& tally)
    : m_edit(desktop.edit())
    , m_tally(tally)
    , m_states{{m_edit.document().level()}}
    , m_safe(m_edit.document().level())
{
    connect(&m_edit.document().undoStack(), &QUndoStack::indexChanged, this,
            &EditWitness::followHistory);
    // An undo stack that is empty already is cleared in silence.
    connect(&m_edit.files(), &LevelFiles::originChanged, this, [this] {
        if (m_states.size() == 1
            && (m_wasDiscarded || m_edit.document().level() != m_states[0].level))
            followHistory(0);
    });
    connect(&m_edit.files(), &LevelFiles::saved, this, &EditWitness::checkSaved);
    connect(&desktop.window(), &MainWindow::closing, this, &EditWitness::checkLetGo);
    qApp->installEventFilter(this);
}

void EditWitness::checkAtRest() const
{
    const LevelDocument& document = m_edit.document();
    QVERIFY2(document.level() == m_states[m_index].level, "The level changed with no undo step");
    QVERIFY2(document.isModified() || document.level() == m_safe, "Unsaved work passes as saved");
    QVERIFY2(m_edit.pen().isDown() || document.shownMap() == document.level().map,
             "The board shows a map that is not the level's");
}

void EditWitness::walkHistory()
{
    QUndoStack& stack = m_edit.document().undoStack();
    const int index = stack.index();
    while (stack.canUndo())
        stack.undo();
    while (stack.canRedo())
        stack.redo();
    stack.setIndex(index);
}

bool EditWitness::eventFilter(QObject* watched, QEvent* event)
{
    auto* question = event->type() == QEvent::Show ? qobject_cast<QMessageBox*>(watched) : nullptr;
    if (question && question->button(QMessageBox::Discard))
        connect(question, &QMessageBox::buttonClicked, this,
                [this, question](QAbstractButton* answer) {
                    m_wasDiscarded = question->standardButton(answer) == QMessageBox::Discard;
                });
    return false;
}

void EditWitness::followHistory(int index)
{
    const QUndoStack& stack = m_edit.document().undoStack();
    const QUndoCommand* command = index > 0 ? stack.command(index - 1) : nullptr;
    const State now{m_edit.document().level(), command, command && command->id() != -1};

    // A setting that is put back as it was takes its undo step with it, unless it is saved.
    const bool isMergedAway = stack.count() == m_index - 1 && m_states[m_index].mayBeMergedAway
                              && m_states[m_index].level != m_safe
                              && now.level == m_states[index].level;
    const bool isUndoOrRedo = index != m_index && stack.count() + 1 == std::ssize(m_states)
                              && m_states[index].reachedBy == command;
    if (isUndoOrRedo && now.level != m_states[index].level)
        QTest::qFail("Undo or redo did not bring the level back", __FILE__, __LINE__);
    if (stack.count() > 0) {
        ++m_tally[isUndoOrRedo ? "undos and redos" : "edits"];
    } else if (!isMergedAway) {
        checkLetGo();
        m_safe = now.level;
    }
    m_states.resize(stack.count() + 1);
    m_states[index] = now;
    m_index = index;
    m_wasDiscarded = false;
}

void EditWitness::checkSaved(const QString& path)
{
    ++m_tally["saves"];
    m_safe = m_edit.document().level();
    QCOMPARE(contentsOf(path), levelText(m_safe));
    const Result<ParsedLevel> saved = loadLevel(path);
    QVERIFY2(saved && saved->level.map == m_safe.map && saved->level.rules == m_safe.rules,
             "A saved level does not read back");
}

void EditWitness::checkLetGo()
{
    if (m_states[m_index].level == m_safe)
        return;
    ++m_tally["discards"];
    QVERIFY2(m_wasDiscarded, "Unsaved work vanished though nobody chose to discard it");
}

} // namespace coil::test
