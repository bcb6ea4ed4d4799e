#include "tests/support/TestRunner.h"
#include "tests/ui/settings/Dialogs.h"
#include "ui/settings/HelpPages.h"
#include "ui/settings/KeysPage.h"

#include <QLineEdit>
#include <QTreeWidget>

using namespace coil;

class KeysTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;
    using State = GameModel::State;

    static qsizetype indexOf(const KeyMap& keys, const QString& id)
    {
        QStringList ids;
        for (const Binding& listed : keys.bindings())
            ids << listed.id;
        return ids.indexOf(id);
    }
    static const Binding& binding(Fixture& app, const QString& id)
    {
        const KeyMap& keys = app.desktop().keys();
        return keys.bindings().at(indexOf(keys, id));
    }
    static QString keysOf(Fixture& app, const QString& id) { return binding(app, id).keyNames(); }
    static QString conflict(Fixture& app)
    {
        return app.find<KeysPage>().findChild<NoticeBar*>()->text();
    }

    static void openKeys(Fixture& app)
    {
        test::openSettings(app);
        Fixture::press(Qt::Key_K, Qt::AltModifier);
    }

    static void goToRow(Fixture& app, const QString& id)
    {
        auto* list = app.find<KeysPage>().findChild<QTreeWidget*>();
        for (QTreeWidgetItem* row : list->findItems(binding(app, id).title, Qt::MatchRecursive)) {
            if (row->parent()->text(0) == binding(app, id).group)
                list->setCurrentItem(row);
        }
        list->setFocus();
    }

    static void rebind(Fixture& app, const QString& id, Qt::Key key,
                       Qt::KeyboardModifiers modifiers = {})
    {
        goToRow(app, id);
        Fixture::press(Qt::Key_Return);
        Fixture::press(key, modifiers);
    }

    /// A button clicks a moment after its key is pressed.
    static void pressButton(Qt::Key letter)
    {
        Fixture::press(letter, Qt::AltModifier);
        QTest::qWait(150);
    }

private slots:
    void everyShortcutIsListedOnceAndNoDefaultsClash()
    {
        Fixture app;
        for (Dock* dock : app.window().docks())
            dock->reveal();
        const KeyMap& keys = app.desktop().keys();
        for (const QAction* action : app.window().findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->shortcutContext() == Qt::WindowShortcut)
                QVERIFY2(indexOf(keys, action->objectName()) >= 0, qPrintable(action->text()));
        }
        for (int index = 0; index < keys.bindings().size(); ++index) {
            const Binding& listed = keys.bindings()[index];
            QVERIFY2(keys.clashesOf(index, listed.keys).isEmpty(), qPrintable(listed.title));
            if (listed.kind != Binding::Kind::Fixed)
                QVERIFY2(indexOf(keys, listed.id) == index, qPrintable(listed.id));
        }
    }

    void aNewKeyWorksAtOnceIsNamedAndIsRemembered()
    {
        Fixture app;
        openKeys(app);
        rebind(app, "play.pause", Qt::Key_B);
        test::closeDialog(app);
        Fixture::press(Qt::Key_Right);
        Fixture::press(Qt::Key_Space);
        QCOMPARE(app.model().state(), State::Running);
        Fixture::press(Qt::Key_B);
        QCOMPARE(app.model().state(), State::Paused);
        QVERIFY(app.caption().detail.startsWith("B to go on"));
        app.relaunch();
        QCOMPARE(app.action("play.pause").shortcut(), QKeySequence(Qt::Key_B));
        test::openDialog(app, Qt::Key_F1);
        QVERIFY(app.find<KeysHelp>().toPlainText().contains("Pause\nB\n"));
    }

    void hintsFollowTheKeysAndNameACommandThatHasNone()
    {
        Fixture app;
        KeyMap& keys = app.desktop().keys();
        Fixture::press(Qt::Key_Right);
        keys.assign(int(indexOf(keys, "play.restart")), {});
        QVERIFY(app.caption().detail.endsWith("“New game” to restart"));

        Fixture::press(Qt::Key_N, Qt::ControlModifier);
        Fixture::press(Qt::Key_R);
        keys.assign(int(indexOf(keys, "edit.rotateRight")), {{Qt::Key_Q}});
        QVERIFY(app.caption().detail.endsWith("X and Y flip · Q rotates"));
        keys.assign(int(indexOf(keys, "edit.brush")), {});
        QCOMPARE(app.action("edit.brush").toolTip(), "Brush");
    }

    void eachSetOfSteeringKeysCanBeChanged()
    {
        Fixture app;
        openKeys(app);
        const std::array newKeys{Qt::Key_Z, Qt::Key_X, Qt::Key_U, Qt::Key_Y};
        for (int set = 0; set < SteeringKeys::setCount; ++set)
            rebind(app, QString("steer.%1D").arg(set + 1), newKeys[set]);
        app.relaunch();
        for (int set = 0; set < SteeringKeys::setCount; ++set)
            QCOMPARE(app.play().keys().key(set, Direction::Down).key, newKeys[set]);
        Fixture::press(Qt::Key_Down);
        QCOMPARE(app.model().state(), State::Ready);
        Fixture::press(Qt::Key_Z);
        app.run(200);
        QCOMPARE(app.board().snake(0).heading(), Direction::Down);
    }

    void aKeyInUseMovesOnlyWhenThePlayerAgrees()
    {
        Fixture app;
        openKeys(app);
        rebind(app, "play.pause", Qt::Key_R);
        QCOMPARE(conflict(app), "R is already the key for “New game” (Playing).");
        QCOMPARE(keysOf(app, "play.pause"), "Space");
        pressButton(Qt::Key_U);
        QCOMPARE(conflict(app), "");
        app.relaunch();
        QCOMPARE(keysOf(app, "play.pause"), "R");
        QCOMPARE(keysOf(app, "play.restart"), "");
    }

    void whatConflicts_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QKeySequence>("key");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const char* id, const char* key, const char* said) {
            QTest::newRow(name) << id << QKeySequence(key) << said;
        };
        row("another mode's key", "play.pause", "F5", "");
        row("a key of all modes", "play.pause", "Ctrl+Q", "“Quit”");
        row("a mode's key for all modes", "view.grid", "F5", "“Try it”");
        row("a second key", "edit.undo", "Ctrl+Y", "“Redo”");
        row("a steering key", "play.pause", "W", "“Up”");
        row("a steering key with Shift", "play.pause", "Shift+W", "“Up”");
        row("a steering key with Ctrl", "play.pause", "Ctrl+J", "");
        row("another player's key", "steer.3U", "Left", "“Left” (Steering: player 1)");
        row("steering with Ctrl", "steer.1U", "Ctrl+B", "on its own");
        row("a menu's key", "play.pause", "Alt+G", "is kept for");
        row("the editor's cursor", "edit.try", "Left", "is kept for");
    }
    void whatConflicts()
    {
        QFETCH(const QString, id);
        QFETCH(const QKeySequence, key);
        QFETCH(const QString, said);
        Fixture app;
        openKeys(app);
        rebind(app, id, key[0].key(), key[0].keyboardModifiers());
        QVERIFY2(conflict(app).contains(said), qPrintable(conflict(app)));
        QCOMPARE(keysOf(app, id) == key.toString(QKeySequence::NativeText), said.isEmpty());
    }

    void escapeCancelsAndTheButtonsClearAndRestore()
    {
        Fixture app;
        openKeys(app);
        rebind(app, "play.restart", Qt::Key_Escape);
        QVERIFY(app.find<KeysPage>().isVisible());
        QCOMPARE(keysOf(app, "play.restart"), "R");
        pressButton(Qt::Key_N);
        QVERIFY(app.action("play.restart").shortcut().isEmpty());
        pressButton(Qt::Key_D);
        QCOMPARE(keysOf(app, "play.restart"), "R");
        rebind(app, "steer.1U", Qt::Key_Z);
        pressButton(Qt::Key_A);
        QCOMPARE(app.play().keys().nameOf(0), "Arrows");
        QVERIFY(!QSettings().childGroups().contains("keys"));
    }

    void searchingAndEnterChangesTheFirstMatch()
    {
        Fixture app;
        openKeys(app);
        auto* search = app.find<KeysPage>().findChild<QLineEdit*>();
        search->setFocus();
        QTest::keyClicks(search, "full scr");
        Fixture::press(Qt::Key_Return);
        Fixture::press(Qt::Key_F9);
        QCOMPARE(keysOf(app, "view.fullScreen"), "F9");
    }

    void savedKeysThatAreBrokenOrClashGiveWayToTheDefaults()
    {
        Fixture app;
        QSettings settings;
        settings.setValue("keys/quit", "0:Ctrl+Nonsense");
        settings.setValue("keys/settings", QPoint(1, 2));
        settings.setValue("keys/steer.1U", "0:Ctrl+B");
        settings.setValue("keys/gone", "0:F9");
        settings.setValue("keys/view.grid", "0:F9");
        // The second clashes, and its default then takes R back from the first.
        settings.setValue("keys/play.pause", "0:R");
        settings.setValue("keys/play.restart", "0:F11");
        app.relaunch();
        for (const char* id : {"quit", "settings", "steer.1U", "play.pause", "play.restart"})
            QVERIFY2(binding(app, id).keys == binding(app, id).defaults, id);
        QCOMPARE(keysOf(app, "view.grid"), "F9");
    }
};

COIL_TEST(KeysTest)
#include "KeysTest.moc"
