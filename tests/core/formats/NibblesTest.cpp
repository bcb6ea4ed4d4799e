#include "core/formats/LevelFile.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class NibblesTest : public QObject {
    Q_OBJECT

    /// An empty Nibbles board whose first rows begin as given.
    static QString board(QStringList rows, int height = 66)
    {
        rows.resize(height);
        for (QString& row : rows)
            row = row.leftJustified(92, '.');
        return rows.join('\n') + '\n';
    }

    Result<ParsedLevel> loaded(const QString& text) const
    {
        return loadLevel(test::writeFile(m_folder.filePath("Worms.GNL"), text.toUtf8()));
    }

    QTemporaryDir m_folder;

private slots:
    void symbols_data()
    {
        QTest::addColumn<QString>("nibbles");
        QTest::addColumn<QString>("coil");
        QTest::newRow("floor") << ".+a"
                               << "...";
        QTest::newRow("walls") << "┃━┗┛┏┓┻┣┫┳╋bl"
                               << "#############";
        QTest::newRow("heads lie four cells on") << "▶..........n"
                                                 << "....>..<....";
        QTest::newRow("a head on another's tail") << "p...▶...."
                                                  << "....>...>";
        QTest::newRow("two-way") << "+Q.+Q"
                                 << ".A..A";
        QTest::newRow("one-way") << "+Z.z"
                                 << ".J.j";
    }

    void symbols()
    {
        QFETCH(QString, nibbles);
        const Result<ParsedLevel> parsed = loaded(board({nibbles}));
        QVERIFY(parsed);
        QString row;
        for (Cell cell = 0; cell < nibbles.size(); ++cell)
            row += parsed->level.map[cell].symbol();
        QTEST(row, "coil");
        QVERIFY(parsed->warnings.isEmpty());
    }

    void playsWithTheRulesOfNibbles()
    {
        const Result<ParsedLevel> parsed = loaded(board({"▲o"}).replace("\n", " \r\n") + "\r\n");
        QVERIFY(playableCourse(parsed));
        const Level& level = parsed->level;
        QCOMPARE(level.name, "Worms");
        QVERIFY((level.map[Point{0, 62}] == Tile::start(Direction::Up)));
        QVERIFY((level.map[Point{1, 4}] == Tile::start(Direction::Down)));
        QVERIFY(
            (level.rules == Rules{.border = Border::Open, .stepMs = 70, .length = 5, .goal = 20}));
    }

    void aRandomWarpIsFloorWithAWarning()
    {
        const Result<ParsedLevel> parsed = loaded(board({"++", "+R"}));
        QVERIFY(parsed->level.map == Map(92, 66));
        QVERIFY(parsed->warnings.join("").contains("(1, 1)"));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("symbol") << board({"", "..#"}) << ":2:3: unknown symbol “#”";
        QTest::newRow("wide") << board({"", QString(93, '.')}) << ":2:1: ragged row";
        QTest::newRow("short") << board({}, 65) << ":65:1: a Nibbles level has 66 rows";
        QTest::newRow("long") << board({}, 67) << ":67:1: a Nibbles level has 66 rows";
        QTest::newRow("head in a wall") << board({".▶...┃"}) << ":1:2: this worm";
    }

    void refusals()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString error = loaded(text).error().toString();
        QVERIFY2(error.contains(message), qPrintable(error));
    }
};

COIL_TEST(NibblesTest)
#include "NibblesTest.moc"
