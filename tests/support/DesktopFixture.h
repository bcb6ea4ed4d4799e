#pragma once

#include "tests/support/FakeClock.h"
#include "tests/support/Levels.h"
#include "ui/style/Appearance.h"
#include "ui/window/Desktop.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace coil::test {

/// The whole application in an active window, with a clock that the test moves.
class DesktopFixture {
public:
    /// As on a first launch.
    explicit DesktopFixture(const QString& pathOrName = {})
    {
        QSettings().clear();
        Appearance::instance().setTheme(theme()); // For its style and palette.
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
        launch(pathOrName);
    }

    /// Quits, and starts again with the same settings and data.
    void relaunch(const QString& pathOrName = {})
    {
        window().close();
        m_desktop.reset();
        launch(pathOrName);
    }

    FakeClock& clock() { return m_clock; }
    Desktop& desktop() { return *m_desktop; }
    MainWindow& window() { return m_desktop->window(); }
    Stage& stage() { return window().stage(); }
    PlayMode& play() { return m_desktop->play(); }
    GameModel& model() { return play().model(); }
    const Board& board() { return model().board(); }

    /// The line under the board.
    const Caption& caption() { return stage().strip().message(); }

    /// Sets up a game of level text as `courseOf()` takes it.
    void playText(const QString& text) { play().play({.course = courseOf(text), .seed = 1}); }
    /// Lets time pass for the game on the stage.
    void run(double ms) { m_clock.run(*stage().presenter().model(), ms); }

    /// Through the window system, so that shortcuts and the focus count.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
    }

    template <typename Object>
    Object& find(const QString& name = {})
    {
        auto* found = window().findChild<Object*>(name);
        if (!found)
            qFatal("The window has no %s “%s”", Object::staticMetaObject.className(),
                   qPrintable(name));
        return *found;
    }
    QAction& action(const QString& id) { return find<QAction>(id); }

    static void activate(QWidget& widget)
    {
        widget.activateWindow();
        if (!QTest::qWaitFor(
                [&] { return QGuiApplication::focusWindow() == widget.window()->windowHandle(); }))
            qFatal("The window did not become active");
    }

private:
    void launch(const QString& pathOrName)
    {
        m_desktop = std::make_unique<Desktop>(m_clock);
        m_desktop->start(pathOrName);
        activate(window());
    }

    FakeClock m_clock;
    std::unique_ptr<Desktop> m_desktop;
};

} // namespace coil::test
