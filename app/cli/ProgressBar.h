#pragma once

#include <QString>

namespace coil::cli {

/// One line on standard error that redraws itself. It shows nothing unless that is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar() { hide(); }
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double fraction, const QString& caption);
    /// Clears the line, so that something else can be printed. False if it was clear.
    bool hide();

private:
    void draw(const QString& line);

    bool m_isTerminal;
    qsizetype m_shownWidth = 0;
};

} // namespace coil::cli
