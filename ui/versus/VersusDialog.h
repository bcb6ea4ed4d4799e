#pragma once

#include "ui/style/Theme.h"
#include "ui/versus/Match.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace coil {

class PlayMode;
class Roster;
class ToneLabel;

/// Sets up a match, starting from the last one.
class VersusDialog : public QDialog {
    Q_OBJECT

public:
    /// `lastLevel` is offered after the arenas.
    VersusDialog(PlayMode& play, const QString& lastLevel, QWidget* parent = nullptr);

    /// Only of a dialog that was accepted.
    Match match() const;

public slots:
    /// Makes a level file the arena, or says why it cannot be.
    void chooseLevel(const QString& path);

private:
    void layOut();
    /// The level's place in the list; -1 if it cannot be played.
    int offerLevel(const QString& path);
    void askForLevel();
    void refresh();
    void showArena(const CoursePtr& level);
    void showNote(const QString& text, Tone tone);

    QComboBox* m_arenas;
    QSpinBox* m_rounds;
    QSpinBox* m_people;
    QSpinBox* m_rivals;
    Roster* m_roster;
    QLabel* m_preview;
    ToneLabel* m_summary;
    ToneLabel* m_note;
    QPushButton* m_start;
    QList<CoursePtr> m_levels; ///< As listed in `m_arenas`.
    CoursePtr m_arena;
};

} // namespace coil
