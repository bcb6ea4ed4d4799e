#pragma once

#include "ui/window/Desktop.h"

namespace coil::test {

/// Watches the editor from outside, with its own copy of each state of the level, and fails the
/// test when an edit is lost.
class EditWitness : public QObject {
    Q_OBJECT

public:
    /// How often each promise was put to the test.
    using Tally = QMap<QString, int>;

    EditWitness(Desktop& desktop, Tally& tally);

    /// What must hold between any two events.
    void checkAtRest() const;
    /// Undoes everything, redoes everything, and goes back to where the history stood.
    void walkHistory();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct State {
        Level level;
        const QUndoCommand* reachedBy = nullptr;
        bool mayBeMergedAway = false;
    };

    void followHistory(int index);
    void checkSaved(const QString& path);
    void checkLetGo();

    EditMode& m_edit;
    Tally& m_tally;
    std::vector<State> m_states; ///< One for each index of the undo stack.
    int m_index = 0;
    Level m_safe; ///< As opened or last saved.
    bool m_wasDiscarded = false;
};

} // namespace coil::test
