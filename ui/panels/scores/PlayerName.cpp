#include "ui/panels/scores/PlayerName.h"

#include "core/library/GameKeeper.h"
#include "ui/play/PlayMode.h"
#include "ui/play/PlayText.h"

#include <QSettings>

namespace coil {
namespace {

constexpr const char* playerSetting = "play/player";
constexpr const char* unnamedSetting = "play/unnamedPlayer";

} // namespace

PlayerName::PlayerName(PlayMode& play, GameLibrary& library, const GameKeeper& keeper,
                       QObject* parent)
    : QObject(parent)
    , m_play(play)
    , m_library(library)
    , m_given(tidied(QSettings().value(playerSetting).toString()))
{
    m_play.setPlayerName(name());
    connect(&keeper, &GameKeeper::kept, this, [this](GameId id, qint64 rank) {
        // Another language must not part an unnamed player from their scores.
        if (m_given.isEmpty())
            QSettings().setValue(unnamedSetting, name());
        if (rank > 0)
            m_lastRanked = id;
    });
}

QString PlayerName::tidied(const QString& typed)
{
    return typed.simplified().left(longestTypedName);
}

QString PlayerName::name() const
{
    if (!m_given.isEmpty())
        return m_given;
    const QString usedBefore = tidied(QSettings().value(unnamedSetting).toString());
    return usedBefore.isEmpty() ? seatTitle({Seat()}, 0) : usedBefore;
}

void PlayerName::setName(const QString& typed)
{
    const QString given = tidied(typed);
    if (given.isEmpty() || given == name())
        return;
    if (m_given.isEmpty() && m_lastRanked != 0) {
        m_library.edit(
            [id = m_lastRanked, given](Database& database) { setGamePlayer(database, id, given); });
    }
    m_given = given;
    QSettings().setValue(playerSetting, given);
    m_play.setPlayerName(given);
    emit changed();
}

} // namespace coil
