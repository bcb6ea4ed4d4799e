#pragma once

#include "core/session/GameModel.h"

namespace coil::test {

/// Stands still until a test moves it, so a model's real timer does nothing.
class FakeClock : public Clock {
public:
    double nowMs() const override { return m_nowMs; }

    void advance(double ms) { m_nowMs += ms; }

    /// Lets `ms` pass for a model, a frame at a time.
    void run(GameModel& model, double ms, double frameMs = 10)
    {
        for (; ms > 0; ms -= frameMs) {
            advance(std::min(ms, frameMs));
            model.tick();
        }
    }

private:
    double m_nowMs = 0;
};

} // namespace coil::test
