#include "app/cli/ProgressBar.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace coil::cli {

ProgressBar::ProgressBar()
    : m_isTerminal(isatty(fileno(stderr)) != 0)
{
}

void ProgressBar::show(double fraction, const QString& caption)
{
    constexpr int width = 24;
    const QString bar = QString(static_cast<int>(fraction * width), '#').leftJustified(width, '.');
    draw('[' + bar + "] " + caption);
}

bool ProgressBar::hide()
{
    if (m_shownWidth == 0)
        return false;
    draw({});
    return true;
}

void ProgressBar::draw(const QString& line)
{
    if (!m_isTerminal)
        return;
    std::fflush(stdout);
    std::fputs(qUtf8Printable(line.leftJustified(m_shownWidth) + '\r'), stderr);
    m_shownWidth = line.size();
}

} // namespace coil::cli
