#pragma once

#include <QSemaphore>
#include <QThread>

#include <atomic>
#include <memory>

namespace coil::test {

/// Ends the program if the thread that feeds it has hung.
class Watchdog {
public:
    Watchdog()
        : m_thread(QThread::create([this] { watch(); }))
    {
        m_thread->start();
    }
    ~Watchdog()
    {
        m_dismissal.release();
        m_thread->wait();
    }

    void feed() { ++m_meals; }

private:
    void watch()
    {
        // Far beyond any honest event, even on a crowded machine under the sanitizers.
        constexpr int patienceMs = 30'000;
        for (int seen = -1; !m_dismissal.tryAcquire(1, patienceMs);) {
            if (std::exchange(seen, m_meals) == m_meals)
                qFatal("The window hangs at event %d", seen);
        }
    }

    std::atomic_int m_meals = 0;
    QSemaphore m_dismissal;
    std::unique_ptr<QThread> m_thread;
};

} // namespace coil::test
