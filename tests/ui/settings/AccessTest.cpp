#include "tests/support/DesktopFixture.h"
#include "tests/support/TestRunner.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

using namespace coil;

/// Walks whatever the window has, so that a new dock or dialog is checked without a word here.
class AccessTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;

    template <typename... Classes>
    static bool isOneOf(const QObject* object)
    {
        return (qobject_cast<const Classes*>(object) || ...);
    }

    static bool isControl(const QWidget* widget)
    {
        const bool isPart = isOneOf<QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QDockWidget,
                                    QAbstractItemView>(widget->parent())
                            && !widget->focusPolicy();
        if (isPart || widget->focusProxy() || widget->objectName().startsWith("qt_"))
            return false;
        return widget->focusPolicy() & Qt::TabFocus
               || isOneOf<QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider,
                          QAbstractItemView>(widget);
    }

    static bool hasName(QWidget* control)
    {
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(control);
        // A combo box passes its value off as its name.
        if (isOneOf<QComboBox>(control))
            return !control->accessibleName().isEmpty()
                   || !accessible->relations(QAccessible::Label).isEmpty();
        return !accessible->text(QAccessible::Name).isEmpty();
    }

    static bool isInMenu(const QWidget& menu, const QAction* wanted)
    {
        return std::ranges::any_of(menu.actions(), [wanted](const QAction* action) {
            return action == wanted || (action->menu() && isInMenu(*action->menu(), wanted));
        });
    }

    /// By a menu, or by the arrow keys from another button of its group.
    static bool hasOtherWayIn(Fixture& app, QWidget* control, const QSet<QWidget*>& tabStops)
    {
        const auto* tool = qobject_cast<QToolButton*>(control);
        if (tool && isInMenu(*app.window().menuBar(), tool->defaultAction()))
            return true;
        const auto* button = qobject_cast<QAbstractButton*>(control);
        return button && std::ranges::any_of(tabStops, [button](const QWidget* stop) {
                   const auto* other = qobject_cast<const QAbstractButton*>(stop);
                   return other
                          && (button->group()
                                  ? other->group() == button->group()
                                  : button->autoExclusive() && other->parent() == button->parent());
               });
    }

    static QSet<QWidget*> tabStopsOf(QWidget& window)
    {
        Fixture::activate(window);
        QSet<QWidget*> stops;
        for (int repeats = 0; repeats < 3;) {
            Fixture::press(Qt::Key_Tab);
            repeats = stops.contains(window.focusWidget()) ? repeats + 1 : 0;
            stops << window.focusWidget();
        }
        return stops;
    }

    void inspectPage(Fixture& app, QWidget& window, const QString& place)
    {
        QCoreApplication::processEvents();
        const QSet<QWidget*> stops = tabStopsOf(window);
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            // A dock behind a tab is visible, but lies outside the window.
            const bool isSeen = widget->isVisible() && widget->window() == &window
                                && widget->mapTo(&window, widget->rect().bottomRight()).x() >= 0;
            if (!isSeen || !isControl(widget))
                continue;
            ++m_controlsSeen;
            const QString what =
                QString("%1: %2 “%3” in %4")
                    .arg(place, widget->metaObject()->className(),
                         widget->accessibleName() + widget->property("text").toString(),
                         widget->parent()->metaObject()->className());
            if (!hasName(widget))
                m_faults << what + " has no name";
            if (widget->isEnabled() && !stops.contains(widget)
                && !hasOtherWayIn(app, widget, stops))
                m_faults << what + " is out of the keyboard's reach";
        }
        const QSize least = window.minimumSizeHint();
        if (least.width() > 1024 || least.height() > 640)
            m_faults << place + " does not fit 1024×640";
    }

    void inspect(Fixture& app, QWidget& window, const QString& place)
    {
        inspectPage(app, window, place);
        for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
            for (int page = 1; page < tabs->count() && tabs->isVisible(); ++page) {
                tabs->setCurrentIndex(page);
                inspectPage(app, window, place);
            }
        }
    }

    void inspectOpenDialog(Fixture& app)
    {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            auto* dialog = qobject_cast<QDialog*>(window);
            if (!dialog || !dialog->isVisible())
                continue;
            if (!isOneOf<QFileDialog>(dialog))
                inspect(app, *dialog, dialog->windowTitle());
            m_dialogsSeen << dialog->windowTitle();
            return dialog->reject();
        }
    }

    void inspectDialogs(Fixture& app)
    {
        const QList<QAction*> actions = app.window().findChildren<QAction*>();
        for (const QPointer<QAction>& action :
             QList<QPointer<QAction>>(actions.begin(), actions.end())) {
            const bool opensDialog =
                action && (action->text().endsWith("…") || action->objectName() == "help.rules");
            if (!opensDialog || !action->isVisible() || !action->isEnabled())
                continue;
            // From the event loop, which may be the dialog's own.
            QTimer::singleShot(0, this, [&] { inspectOpenDialog(app); });
            action->trigger();
            QTest::qWait(1);
        }
    }

    QStringList m_faults;
    QStringList m_dialogsSeen;
    int m_controlsSeen = 0;

private slots:
    void everyControlHasANameAndCanBeReachedByKeyboard()
    {
        Fixture app;
        app.window().resize(1024, 640);
        app.stage().notices().showNotice("Something");
        app.stage().notices().offer("Mend it", [] {});
        for (Dock* dock : app.window().docks()) {
            dock->reveal();
            inspect(app, app.window(), dock->windowTitle());
        }
        inspectDialogs(app);

        app.playText("..>..#/......");
        app.play().togglePause();
        app.run(1000);
        inspect(app, app.window(), "Game over");
        app.desktop().watch().watch(app.play().recorder().replay());
        QTRY_VERIFY(app.desktop().watch().isActive());
        inspect(app, app.window(), "Watching");

        app.action("level.edit").trigger();
        inspect(app, app.window(), "Editing");
        inspectDialogs(app);

        m_faults.removeDuplicates();
        for (const QString& fault : std::as_const(m_faults))
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
        QVERIFY(m_controlsSeen > 50);
        QVERIFY(m_dialogsSeen.contains("Settings") && m_dialogsSeen.contains("Help"));
    }
};

COIL_TEST(AccessTest)
#include "AccessTest.moc"
