#pragma once

#include "tests/support/DesktopFixture.h"
#include "tests/ui/window/monkey/Sandbox.h"

#include <QMenu>
#include <QRandomGenerator>

#include <deque>

namespace coil::test {

/// Makes up what a monkey does next. Input goes through the window system, so that focus,
/// shortcuts, grabs and modality count as they do for a person.
class Gestures {
public:
    /// Any event may open a dialog and not return until later ones have closed it.
    using Event = std::function<void()>;

    Gestures(DesktopFixture& app, const Sandbox& sandbox, quint32 seed);

    Event next();
    bool isHalfDone() const { return !m_planned.empty(); }

    /// The menu or dialog that has taken all input, if any.
    static QWidget* captor();

private:
    using Plan = void (Gestures::*)();
    struct Choice {
        int weight;
        Plan plan;
    };

    void planOneOf(const std::vector<Choice>& choices);
    void plan();

    void pressAnyKey();
    void pressArrow();
    void pressEscape() { press(Qt::Key_Escape); }
    void pressShortcut();
    void switchMode();
    void undoOrRedo();
    void clickControl();
    void clickButton();
    void dragControl();
    void dragOnBoard();
    void dragDock();
    void turnWheel();
    void openMenu();
    void chooseFromMenu();
    void dropFile();
    void resizeWindow();
    void changeTheme();
    void passTime();

    void press(QKeyCombination key);
    /// From a point of the widget through points of the screen; with none, a click.
    void stroke(QWidget& widget, QPoint from, const QList<QPoint>& way = {},
                Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void wanderOver(QWidget& widget, int moves);

    QWidget& front() const;
    /// One that the pointer can reach; the front window if there is none.
    template <typename Widget>
    QWidget& anyVisible();
    QPoint anyPointIn(const QRect& area);
    Qt::KeyboardModifiers anyModifiers();
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    bool oneIn(int times) { return below(times) == 0; }
    template <typename List>
    auto anyOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    DesktopFixture& m_app;
    const Sandbox& m_sandbox;
    QRandomGenerator m_random;
    quint32 m_favourite;
    std::deque<Event> m_planned;
};

} // namespace coil::test
