#include "core/library/LevelFolder.h"

#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class LevelFolderTest : public QObject {
    Q_OBJECT

    static QString namesIn(const LevelFolder& folder)
    {
        QStringList names;
        for (const LevelEntry& entry : folder.entries())
            names << entry.name;
        return names.join(',');
    }

private slots:
    void listsAtOnceAndReadsLater()
    {
        const QTemporaryDir place;
        test::writeFile(place.filePath("a10.coil"), "name: Ten\nauthor: Me\n>..\n...");
        test::writeFile(place.filePath("a9.COIL"), ">.\n.?");
        test::writeFile(place.filePath("b.coil"), "..\n..");
        test::writeFile(place.filePath("notes.txt"), "");
        const LevelFolder folder(place.path());
        QCOMPARE(namesIn(folder), "a9,a10,b");

        QTRY_COMPARE(folder.entries()[0].state, LevelEntry::State::Broken);
        QTRY_COMPARE(folder.entries()[1].state, LevelEntry::State::Playable);
        QTRY_COMPARE(folder.entries()[2].state, LevelEntry::State::Draft);
        QCOMPARE(folder.entries()[0].error.place.line, 2);
        QCOMPARE(folder.entries()[1].author, "Me");
        QCOMPARE(folder.entries()[1].size, QSize(3, 2));
        QVERIFY(folder.entries()[2].error.cause.contains("no start"));
    }

    void followsFilesAndTheFolderItself()
    {
        const QTemporaryDir place;
        const QString path = place.filePath("not/yet");
        const LevelFolder folder(path);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(QDir().mkpath(path + "/pack"));
            test::writeFile(path + "/pack/one.coil", "name: First\n>.\n..");
            QTRY_COMPARE(namesIn(folder), "First");
            test::writeFile(path + "/pack/one.coil", "name: Rewritten\n>.\n..");
            QTRY_COMPARE(namesIn(folder), "Rewritten");
            QVERIFY(QDir(path).removeRecursively());
            QTRY_COMPARE(namesIn(folder), "");
        }
    }
};

COIL_TEST(LevelFolderTest)
#include "LevelFolderTest.moc"
