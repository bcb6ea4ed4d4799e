#include "core/formats/LevelFile.h"

#include "core/formats/BuiltInLevels.h"
#include "tests/support/Files.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class LevelFileTest : public QObject {
    Q_OBJECT

    Result<ParsedLevel> loaded(const QByteArray& bytes) const
    {
        return loadLevel(test::writeFile(m_folder.filePath("My Maze.coil"), bytes));
    }

    QTemporaryDir m_folder;

private slots:
    void readsEachUnicodeEncodingByItsMark()
    {
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE,
                                    QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            const Result<ParsedLevel> parsed = loaded(encode(u"name: 蛇\r\n>.\r\n.."));
            QVERIFY(parsed);
            QCOMPARE(parsed->level.name, "蛇");
        }
    }

    void pointsAtBytesThatAreNotUnicode()
    {
        const Error error = loaded("step: 90\nname: Caf\xe9\n>.\n..").error();
        QVERIFY(error.toString().contains("My Maze.coil:2:10: these bytes are not Unicode"));
    }

    void theFileNameIsTheDefaultName() { QCOMPARE(loaded(">.\n..")->level.name, "My Maze"); }

    void theSizeLimitHoldsFromBothSides()
    {
        const QByteArray largest = QByteArray(">.\n..").leftJustified(maxLevelFileMiB << 20, ' ');
        QVERIFY(loaded(largest));
        QVERIFY(loaded(largest + ' ').error().cause.contains("4 MiB"));
    }

    void aLevelTooLargeToReadBackIsNotSaved()
    {
        const Result<ParsedLevel> largest =
            loaded(QByteArray(">.\n..\n;").leftJustified(maxLevelFileMiB << 20, 'x'));
        const QString path = m_folder.filePath("grown.coil");
        QVERIFY(saveLevel(largest->level, path).value().cause.contains("4 MiB"));
        QVERIFY(!QFile::exists(path));
    }

    void saysWhatIsMissing()
    {
        QVERIFY(loadLevel("no-such-level").error().cause.contains("no such file"));
        QVERIFY(loadLevel(m_folder.path()).error().cause.contains("folder"));
    }

    void classicLevels_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPoint>("start");
        QTest::addColumn<Rules>("rules");

        QTest::newRow("pocket") << QSize(10, 10) << QPoint(5, 5)
                                << Rules{.stepMs = 300, .length = 8, .tail = Tail::Solid};
        QTest::newRow("feast") << QSize(60, 34) << QPoint(20, 17)
                               << Rules{.border = Border::Open,
                                        .stepMs = 167,
                                        .length = 4,
                                        .food = 10,
                                        .foodPeriodMs = 2000};
        QTest::newRow("grid") << QSize(20, 22) << QPoint(7, 9) << Rules{.tail = Tail::Solid};
        QTest::newRow("gates") << QSize(30, 20) << QPoint(10, 10)
                               << Rules{.border = Border::Timed, .stepMs = 120};
        QTest::newRow("classic") << QSize(30, 30) << QPoint(3, 0)
                                 << Rules{.stepMs = 500, .points = 1};
    }

    void classicLevels()
    {
        QFETCH(QSize, size);
        QFETCH(QPoint, start);
        QFETCH(Rules, rules);
        QVERIFY(classicLevelNames().contains(QTest::currentDataTag()));
        const Result<CoursePtr> course = loadCourse(QTest::currentDataTag());
        QVERIFY(course);
        Map expected(size.width(), size.height());
        expected.set(Point{start.x(), start.y()}, Tile::start(Direction::Right));
        QVERIFY((*course)->level.map == expected);
        QVERIFY((*course)->level.rules == rules);
    }
};

COIL_TEST(LevelFileTest)
#include "LevelFileTest.moc"
