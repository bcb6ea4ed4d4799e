#pragma once

#include "core/game/Course.h"

#include <QObject>

namespace coil {

/// What the player has chosen for the next game in place of the level's own speed and border.
class GameChoices : public QObject {
    Q_OBJECT

public:
    struct Speed {
        QString name;
        std::optional<int> stepMs;
    };

    struct BorderChoice {
        Border border;
        int periodMs;
    };

    /// Starts with the speed that was chosen last time.
    GameChoices();

    /// The level's own first.
    static QList<Speed> speeds();

    std::optional<int> stepMs() const { return m_stepMs; }
    void setStepMs(std::optional<int> stepMs);
    void setBorder(Border border, int periodMs);
    const std::optional<BorderChoice>& border() const { return m_border; }
    /// Back to an earlier choice or the level's own, with no `changed()`.
    void resetBorder(const std::optional<BorderChoice>& earlier = {}) { m_border = earlier; }

    Rules appliedTo(Rules rules) const;
    /// Whether some choices would make `played` out of a level as it is.
    static bool couldMake(Level played, const Level& own);

signals:
    void changed();

private:
    std::optional<int> m_stepMs;
    std::optional<BorderChoice> m_border;
};

} // namespace coil
