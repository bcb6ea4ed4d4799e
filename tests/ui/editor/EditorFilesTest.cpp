#include "tests/support/Drags.h"
#include "tests/support/EditorFixture.h"
#include "tests/support/Files.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestRunner.h"
#include "ui/editor/files/RecentFiles.h"

#include <QMimeData>
#include <QTemporaryDir>

using namespace coil;

class EditorFilesTest : public QObject {
    Q_OBJECT

    static constexpr const char* original = "; Mine\nname: Maze\n\n>..\n...\n; The end\n";
    static constexpr const char* edited = "; Mine\nname: Maze\n\n>..\n..#\n; The end\n";

    /// With `original` opened from a file and changed to `edited`.
    struct Editing : test::EditorFixture {
        Editing()
        {
            willChooseFile(test::writeFile(path, original));
            type("Ctrl+O");
            click({2, 1});
        }

        static QDir safetyCopies()
        {
            return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved",
                    "*.json"};
        }

        /// The program ends with its question unanswered, and the next one gets this answer.
        void dieAndAnswer(const QString& answer)
        {
            QTRY_COMPARE(safetyCopies().count(), 1);
            if (document().isModified())
                willAnswer("Cancel");
            willAnswer(answer);
            relaunch();
            QTRY_VERIFY(hasSeenAllDialogs());
        }

        QTemporaryDir folder;
        QString path = folder.filePath("maze.coil");
    };

private slots:
    void savingKeepsCommentsAndClearsTheMark()
    {
        Editing app;
        QVERIFY(app.window().isWindowModified());
        app.type("Ctrl+S");
        QCOMPARE(test::contentsOf(app.path), edited);
        QVERIFY(!app.window().isWindowModified());
        app.type("Ctrl+Z");
        QVERIFY(app.window().isWindowModified());
    }

    void anUnplayableDraftIsSavedAndReopened()
    {
        Editing app;
        const QString draft = app.folder.filePath("draft.coil");
        app.click({0, 0}, Qt::RightButton);
        app.willChooseFile(app.folder.filePath("draft"));
        app.type("Ctrl+Shift+S");
        QCOMPARE(test::contentsOf(app.path), original);
        QCOMPARE(recentLevelFiles(), QStringList({draft, app.path}));

        app.relaunch(draft);
        QVERIFY(app.stage().notices().text().contains("no start"));
        Editing::clickButton(app.stage().notices(), "Open in the editor");
        QCOMPARE(app.map(), ".../..#");
    }

    void unsavedWorkIsAskedAbout_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("answer");
        for (const char* keys : {"Ctrl+N", "Ctrl+W", "Ctrl+Q", "Ctrl+2"}) {
            for (const char* answer : {"Save", "Discard", "Cancel"})
                QTest::addRow("%s, %s", keys, answer) << keys << answer;
        }
    }

    void unsavedWorkIsAskedAbout()
    {
        QFETCH(QString, keys);
        QFETCH(QString, answer);
        Editing app;
        app.willAnswer(answer);
        app.type(keys);
        QVERIFY(app.lastQuestion().startsWith("Save the changes to “Maze”?"));
        QCOMPARE(test::contentsOf(app.path), answer == "Save" ? edited : original);
        QCOMPARE(app.document().isModified(), answer == "Cancel");
        const bool hasStayed =
            app.window().isVisible() && app.edit().isActive() && app.map() == ">../..#";
        QCOMPARE(hasStayed, answer == "Cancel");
    }

    void closingTheEditorPlaysTheSavedLevelForScores()
    {
        Editing app;
        app.type("Ctrl+S, F5, Esc, Ctrl+W");
        QVERIFY(app.play().isActive());
        QVERIFY(app.play().setup().isKept);
        QVERIFY(app.board().map() == app.level().map);
        app.type("Ctrl+E");
        QCOMPARE(app.edit().files().path(), app.path);
    }

    void aBuiltInLevelIsEditedAsACopy()
    {
        test::DesktopFixture app("pocket");
        test::DesktopFixture::press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(app.stage().hud().title(), "Pocket (copy)");
        QVERIFY(app.desktop().edit().files().path().isEmpty());
    }

    void aDroppedNibblesLevelIsSavedAsACoilLevel()
    {
        test::EditorFixture app;
        const QTemporaryDir folder;
        const QByteArray worm = (QByteArray(92, '.') + '\n').repeated(66).replace(0, 1, "p");
        const QString path = test::writeFile(folder.filePath("worm.gnl"), worm);
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent entry = test::dragEnterAt(app.placeOf({5, 5}), dropped);
        QDropEvent drop(app.placeOf({5, 5}), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &entry);
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);
        QTRY_VERIFY(app.map().startsWith("....>..."));

        app.willChooseFile(folder.filePath("worm.coil"));
        app.type("Ctrl+S");
        QVERIFY(test::contentsOf(folder.filePath("worm.coil")).contains("step: 70"));
        QCOMPARE(test::contentsOf(path), worm);
    }

    void aBrokenFileLeavesTheWorkOpen()
    {
        Editing app;
        app.willChooseFile(test::writeFile(app.folder.filePath("bad.coil"), ">..\n...\n.."));
        app.willAnswer("OK");
        app.type("Ctrl+O");
        QVERIFY(app.lastQuestion().contains("bad.coil:3:1: ragged row"));
        QCOMPARE(app.map(), ">../..#");
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheOldFileAndTheWork()
    {
        Editing app;
        app.willAnswer("Save");
        app.willAnswer("OK");
        {
            const test::FullDisk disk(10);
            app.type("Ctrl+N");
        }
        QVERIFY(app.lastQuestion().startsWith("The level was not saved."));
        QCOMPARE(test::contentsOf(app.path), original);
        QCOMPARE(QDir(app.folder.path()).entryList(QDir::Files), QStringList{"maze.coil"});
        app.type("Ctrl+S");
        QCOMPARE(test::contentsOf(app.path), edited);
    }
#endif

    void aFileChangedOnDiskIsNotSilentlyOverwritten()
    {
        Editing app;
        const QByteArray theirs = QByteArray(original).replace('>', 'v');
        test::writeFile(app.path, theirs);
        app.willAnswer("Cancel");
        app.type("Ctrl+S");
        QVERIFY(app.lastQuestion().contains("has been changed by another program"));
        QCOMPARE(test::contentsOf(app.path), theirs);
        QVERIFY(app.window().isWindowModified());
        app.willAnswer("Overwrite");
        app.type("Ctrl+S");
        QCOMPARE(test::contentsOf(app.path), edited);
    }

    void unsavedWorkIsOfferedBackAfterAKill()
    {
        Editing app;
        app.dieAndAnswer("Later");
        QVERIFY(app.play().isActive());
        app.dieAndAnswer("Restore");
        QVERIFY(app.lastQuestion().contains("Restore your work on “Maze”?"));
        QTRY_VERIFY(app.window().isWindowModified());
        app.type("Ctrl+S");
        QCOMPARE(test::contentsOf(app.path), edited);
        QCOMPARE(Editing::safetyCopies().count(), 0);
    }

    void discardingRestoredWorkLeavesNothingToSave()
    {
        Editing app;
        app.dieAndAnswer("Restore");
        QTRY_VERIFY(app.document().isModified());
        app.willAnswer("Discard");
        app.type("Ctrl+N");
        QVERIFY(!app.document().isModified());
        QCOMPARE(Editing::safetyCopies().count(), 0);
    }

    void restoredWorkKnowsThatItsFileHasChanged()
    {
        Editing app;
        test::writeFile(app.path, "v.\n..\n");
        app.dieAndAnswer("Restore");
        app.willAnswer("Cancel");
        app.type("Ctrl+S");
        QCOMPARE(test::contentsOf(app.path), "v.\n..\n");
    }

    void workThatIsOpenIsNoOrphanAndDiscardedWorkIsGone()
    {
        Editing app;
        QTRY_COMPARE(Editing::safetyCopies().count(), 1);
        QVERIFY(Recovery::orphans().isEmpty());
        app.dieAndAnswer("Discard");
        QTRY_COMPARE(Editing::safetyCopies().count(), 0);
    }

    void aSafetyCopyHasOneKeeper()
    {
        const Editing app;
        Recovery first;
        first.keep({test::levelOf(">./..")});
        first.abandon();
        const QString orphan = Recovery::orphans().value(0);
        QVERIFY(first.adopt(orphan));
        QVERIFY(!Recovery().adopt(orphan));
        first.discard();
        QVERIFY(!Recovery().adopt(orphan));
    }
};

COIL_TEST(EditorFilesTest)
#include "EditorFilesTest.moc"
