#pragma once

#include "core/library/StoredGame.h"

#include <QObject>

namespace coil {

class GameKeeper;
class GameLibrary;
class PlayMode;

/// The name that games are played under, remembered from run to run.
class PlayerName : public QObject {
    Q_OBJECT

public:
    PlayerName(PlayMode& play, GameLibrary& library, const GameKeeper& keeper, QObject* parent);

    /// What was typed, as a name. Empty if it is none.
    static QString tidied(const QString& typed);

    QString name() const;
    /// The first name ever given also signs the score just made. Later ones do not, since another
    /// person may have sat down.
    void setName(const QString& typed);

signals:
    void changed();

private:
    PlayMode& m_play;
    GameLibrary& m_library;
    QString m_given;
    GameId m_lastRanked = 0;
};

} // namespace coil
