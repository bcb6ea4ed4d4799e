#pragma once

#include "core/library/ScoreTable.h"
#include "core/library/StoredGame.h"

#include <QObject>

namespace coil {

class GameLibrary;
class PlayMode;
class Stage;
struct Caption;

/// Holds the game being played against the best of its table: shows the score to beat, calls out
/// splits and celebrates a record.
class RecordChase : public QObject {
    Q_OBJECT

public:
    RecordChase(PlayMode& play, Stage& stage, GameLibrary& library, QObject* parent);

    /// The table of the game being played, which need not be stored yet.
    const ScoreTable& table() const { return m_table; }
    /// Whether that game has several snakes, and so is not ranked.
    bool isMatch() const { return m_isMatch; }
    const Splits& splits() const { return m_splits; }
    /// Those of the player's own best game before this one.
    Splits bestSplits() const;

    /// Such as "25 foods" or "Finish".
    static QString splitName(int split);

public slots:
    void askForBests();

signals:
    void tableChanged();
    void splitsChanged();
    /// The game has ended as the best of its table, or as the player's own best.
    void recordSet();

private:
    enum class Feat : std::uint8_t { None, PersonalBest, Record };

    struct Bests {
        std::optional<StoredGame> overall;
        std::optional<StoredGame> personal;
    };

    void beginGame();
    void noteStep();
    void announceSplit(int split);
    Feat feat() const;
    void narrate(Caption& caption) const;
    void celebrate();
    void showBest();
    bool beats(const std::optional<StoredGame>& best) const;

    PlayMode& m_play;
    Stage& m_stage;
    GameLibrary& m_library;
    CoursePtr m_course;
    ScoreTable m_table;
    bool m_isMatch = false;
    std::optional<Bests> m_bests; ///< None until the library has answered.
    Splits m_splits;
};

} // namespace coil
