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

    /// A trial is a game of the editor's level, and so are those that go on from it.
    enum class Kind : bool { Ordinary, Trial };

    void watch(Replay replay, Kind kind = Kind::Ordinary);
    void watchFile(const QString& path);

    bool isTrial() const { return m_kind == Kind::Trial; }
    ReplayPlayer& player() { return m_player; }
    const WatchActions& actions() const { return m_actions; }

    void announceState() override;
    void suspend() override;

signals:
    /// A replay has begun to play. The path is empty unless it came from a file.
    void opened(const QString& path);

protected:
    void enter() override;
    void leave() override;

private:
    void open(std::function<Result<Replay>()> read, const QString& path, Kind kind);
    void show(const TimelinePtr& timeline);
    void togglePlay();
    void showState();

    ReplayPlayer m_player;
    WatchActions m_actions;
    Kind m_kind = Kind::Ordinary;
    TransportBar* m_transport = nullptr;
    QPointer<QObject> m_opening;
};

} // namespace coil
