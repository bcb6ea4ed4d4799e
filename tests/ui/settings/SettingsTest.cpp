#include "tests/support/TestRunner.h"
#include "tests/ui/settings/Dialogs.h"
#include "ui/settings/HelpPages.h"
#include "ui/settings/ThemeCard.h"
#include "ui/style/Appearance.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QScreen>
#include <QSlider>

using namespace coil;

class SettingsTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;

    static void restart(Fixture& app)
    {
        Appearance::instance().restore();
        app.relaunch();
    }

private slots:
    void cleanup()
    {
        QSettings().clear();
        Appearance::instance().restore();
    }

    void theLookAppliesAtOnceAndIsRemembered()
    {
        Fixture app;
        test::openSettings(app);
        QTest::mouseClick(&app.find<ThemeCard>("light"), Qt::LeftButton);
        QTRY_COMPARE(app.window().palette().window().color(), Theme::load("light").window);
        Fixture::press(Qt::Key_Right);
        app.find<QCheckBox>("reduceMotion").click();
        restart(app);
        QCOMPARE(theme().id, "retro");
        QVERIFY(Appearance::instance().isMotionReduced());
    }

    void theVolumeAndTheMuteAreRemembered()
    {
        Fixture app;
        test::openSettings(app).findChild<QSlider*>()->setValue(25);
        app.find<QCheckBox>("mute").click();
        QVERIFY(app.action("sound.mute").isChecked());
        restart(app);
        QCOMPARE(app.desktop().sounds().volume(), 25);
        QVERIFY(app.desktop().sounds().isMuted());
        Fixture::press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!app.desktop().sounds().isMuted());
    }

    void brokenSettingsFallBackToTheDefaults_data()
    {
        QTest::addColumn<QVariant>("value");
        QTest::newRow("a word") << QVariant("../sepia");
        QTest::newRow("a large number") << QVariant(2'000'000'000);
        QTest::newRow("a negative number") << QVariant(-7);
        QTest::newRow("a list") << QVariant(QStringList{"a", "b"});
        QTest::newRow("bytes") << QVariant(QByteArray(64, '\xff'));
    }
    void brokenSettingsFallBackToTheDefaults()
    {
        QFETCH(const QVariant, value);
        Fixture app;
        const QSize size = app.window().size();
        const Rules rules = app.board().rules();
        app.window().close();
        for (const char* key : {"look/theme", "look/reducedMotion", "look/language", "sound/volume",
                                "sound/muted", "keys/play.pause", "play/level", "play/step",
                                "view/grid", "window/geometry", "window/layout"})
            QSettings().setValue(key, value);
        Appearance::instance().restore();
        Desktop desktop(app.clock());
        desktop.start();

        QCOMPARE(theme().id, Appearance::defaultThemeId);
        QVERIFY(!Appearance::instance().isMotionReduced());
        QVERIFY(!Language::chosen());
        QCOMPARE(desktop.sounds().volume(), Sounds::defaultVolume);
        QVERIFY(!desktop.sounds().isMuted());
        QCOMPARE(desktop.play().pauseAction().shortcut(), QKeySequence(Qt::Key_Space));
        QVERIFY(desktop.play().model().board().rules() == rules);
        QCOMPARE(desktop.window().size(), size);
        QVERIFY(desktop.window().docks().first()->isVisible());
    }

    void aWindowLeftOnAMissingScreenComesBack()
    {
        Fixture app;
        app.window().move(9000, 9000);
        QVERIFY(QTest::qWaitFor([&] { return app.window().x() > 8000; }));
        app.relaunch();
        QVERIFY(QGuiApplication::screenAt(app.window().geometry().center()));
    }

    void fullScreenComesAndGoes()
    {
        Fixture app;
        Fixture::press(Qt::Key_F11);
        QVERIFY(app.window().isFullScreen());
        Fixture::press(Qt::Key_F11);
        QVERIFY(!app.window().isFullScreen());
    }

    void theHelpPausesTheGameAndOpensOnce()
    {
        Fixture app;
        Fixture::press(Qt::Key_Right);
        test::openDialog(app, Qt::Key_F1);
        QCOMPARE(app.model().state(), GameModel::State::Paused);
        QVERIFY(app.find<RulesHelp>().toPlainText().contains("Portal"));
        app.action("help.rules").trigger();
        QCOMPARE(app.window().findChildren<RulesHelp*>().size(), 1);
    }

    void aboutNamesTheVersion()
    {
        QCoreApplication::setApplicationVersion("9.8.7");
        Fixture app;
        app.action("help.about").trigger();
        QVERIFY(app.find<QMessageBox>().text().contains("Coil 9.8.7"));
    }
};

COIL_TEST(SettingsTest)
#include "SettingsTest.moc"
