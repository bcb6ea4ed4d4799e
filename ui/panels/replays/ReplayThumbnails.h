#pragma once

#include "core/game/Board.h"
#include "core/library/StoredGame.h"

#include <QCache>
#include <QFutureWatcher>
#include <QImage>

namespace coil {

class GameLibrary;

/// Pictures of how games ended. Each is played through on another thread when it is first asked
/// for, so nothing is stored, and all follow the theme.
class ReplayThumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{84, 56};

    explicit ReplayThumbnails(GameLibrary& library, QObject* parent = nullptr);

    /// Null until `pictureMade()`, and for a game that cannot be read.
    QImage pictureOf(GameId id, double pixelRatio);

signals:
    void pictureMade();

private:
    void makeNext();
    void finish();

    GameLibrary& m_library;
    QCache<GameId, QImage> m_pictures;
    double m_pixelRatio = 1;
    QList<GameId> m_orders;
    std::optional<GameId> m_inHand;
    QFutureWatcher<std::optional<Board>> m_end;
};

} // namespace coil
