#pragma once

#include "core/formats/Result.h"
#include "core/session/ReplayPlayer.h"
#include "ui/play/Mode.h"
#include "ui/play/watch/WatchActions.h"

#include <QPointer>

namespace coil {

class TransportBar;

/// Shows a replay, with the controls of a film. Each one is first played through on another
/// thread; only if it comes out as recorded does it take the stage, and otherwise a notice says
/// why.
class WatchMode : public Mode {
    Q_OBJECT

public:
    WatchMode(Stage& stage, const Clock& clock, QObject* parent = nullptr);

    void watch(Replay replay);
    void watchFile(const QString& path);

    ReplayPlayer& player() { return m_player; }
    const WatchActions& actions() const { return m_actions; }

    void suspend() override;

signals:
    /// A replay has begun to play. The path is empty unless it came from a file.
    void opened(const QString& path);

protected:
    void enter() override;
    void leave() override;

private:
    void open(std::function<Result<Replay>()> read, const QString& path);
    void show(const TimelinePtr& timeline);
    void togglePlay();
    void showState();
    void showScores();
    void showNameTags();

    ReplayPlayer m_player;
    WatchActions m_actions;
    TransportBar* m_transport = nullptr;
    QPointer<QObject> m_opening;
};

} // namespace coil
