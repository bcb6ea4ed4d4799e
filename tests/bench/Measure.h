#pragma once

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

namespace coil::test {

/// The processor time that `work` takes, in milliseconds. Other programs disturb it far less
/// than they do the time on the wall.
template <typename Work>
double cpuMs(Work&& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

inline void paintPending()
{
    // Once for a scene to pass on what is dirty, and once for the paint.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

inline void report(const QString& what, double figure, const char* unit)
{
    std::printf("%-64s %10.3f %s\n", qPrintable(what), figure, unit);
    std::fflush(stdout);
}

} // namespace coil::test
