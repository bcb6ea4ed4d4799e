#include "core/formats/LevelFile.h"
#include "core/formats/LevelWriter.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QCryptographicHash>
#include <QTest>

using namespace coil;

class LevelTextTest : public QObject {
    Q_OBJECT

    static QString clean()
    {
        return "name: Back Yard\nborder: timed\nborder-period: 1.5\nstep: 90\n\n"
               "#..B.\n.v..*\nB..<.\n";
    }

    static QString refusalOf(QString text)
    {
        const Result<CoursePtr> course = playableCourse(parseLevel(text.replace('/', '\n')));
        return course ? "accepted" : course.error().toString();
    }

private slots:
    void readsAsTheCleanText_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* before, const char* after) {
            QVERIFY(clean().contains(before));
            QTest::newRow(name) << clean().replace(before, after);
        };

        row("CRLF", "\n", "\r\n");
        row("CR", "\n", "\r");
        row("blank lines everywhere", "\n", "\n\n");
        row("indentation", "\n", "\n\t  ");
        row("no blank line", "\n\n", "\n");
        row("spaced cells", ".v..*", ". v\t.\u00a0.\u3000*");
        row("letter case", "border: timed", "Border: TIMED");
        row("an underscore", "border-period", "border_period");
        row("a space in a key", "border-period", "border  period");
        row("an equals sign", ": ", " = ");
        row("a decimal comma", "1.5", "1,5");
        row("a unit", "1.5", "1500ms");
        row("seconds for a step", "90", "0.09 s");
        row("full-width digits", "90", "９０");
        row("a Chinese colon", ": ", "：");
        row("Chinese cells", "#..B.\n.v..*\nB..<.", "＃。．B。\n。v。。＊\nB。。《。");
        row("a capital V", ".v", ".V");
        row("a title", "name: Back Yard", "Back Yard");
        row("a default and the format", "step", "format: 1\ngoal: Fill\nfood-period: 0 s\nstep");
        QTest::newRow("a code fence") << "```coil\n" + clean() + "```";
    }

    void readsAsTheCleanText()
    {
        QFETCH(QString, text);
        const Result<ParsedLevel> parsed = parseLevel(text);
        QVERIFY2(parsed, qPrintable(refusalOf(text)));
        QCOMPARE(levelText(parsed->level), clean());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");

        QTest::newRow("nothing") << ""
                                 << "there is no map";
        QTest::newRow("a ragged row") << ">../../..."
                                      << "2:1: ragged row";
        QTest::newRow("a ragged first row") << ">./.../..."
                                            << "1:1: ragged row";
        QTest::newRow("an unknown symbol") << ">../ . ?."
                                           << "2:4: unknown symbol “?”";
        QTest::newRow("an emoji") << ">../.🐍."
                                  << "2:2: unknown symbol “🐍”";
        QTest::newRow("a colon in the map") << ">../..:"
                                            << "2:3: unknown symbol “:”";
        QTest::newRow("an unknown key") << "speed: 3/>./.."
                                        << "1:1: unknown key “speed”";
        QTest::newRow("a repeated key") << "step: 90/Step: 90/>./.."
                                        << "2:1: the key “step” is rep";
        QTest::newRow("no colon") << "step 90//>./.."
                                  << "1:1: a setting needs a colon";
        QTest::newRow("below the map") << ">./../step: 90"
                                       << "3:1: the setting “step” must";
        QTest::newRow("no value") << "step:/>./.."
                                  << "1:6: “step” has no value";
        QTest::newRow("too small") << "step: 19/>./.."
                                   << "1:7: “19” is out of range";
        QTest::newRow("too large") << "food: 99999999999/>./.."
                                   << "1:7: “99999999999” is out";
        QTest::newRow("no goal") << "goal: 0/>./.."
                                 << "1:7: “0” is out of range";
        QTest::newRow("a fraction") << "food: 1.5/>./.."
                                    << "1:7: “1.5” is out of range";
        QTest::newRow("a unit on a count") << "food: 2 s/>./.."
                                           << "1:7: “2 s” is out of range";
        QTest::newRow("a number for a word") << "tail: 1/>./.."
                                             << "1:7: “1” is out of range";
        QTest::newRow("thousands") << "points: 2,000/>./.."
                                   << "1:9: “2,000” is ambiguous";
        QTest::newRow("thousands, German") << "points: 2.000/>./.."
                                           << "1:9: “2.000” is ambiguous";
        QTest::newRow("or seconds") << "food-period: 1,500/>./.."
                                    << "1:14: “1,500” is ambiguous";
        QTest::newRow("a newer format") << "lava: 1/format: 2/>./.."
                                        << "2:9: this level has format 2";
        QTest::newRow("a long name") << "name: " + QString(201, 'x') + "/>./.."
                                     << "1:7: this text";
        QTest::newRow("an endless number") << "step: " + QString(4'000'000, '1') + "x1/>./.."
                                           << "1:7: “111";
        QTest::newRow("endless accents")
            << "x" + QString("\u0301\u0316").repeated(1'000'000) + ": 1/>./.."
            << "1:1: unknown key";
        QTest::newRow("one row") << ">..."
                                 << "1:1: the map is under the limit";
        QTest::newRow("too wide") << QString(513, '.') << "1:513: the map is over the limit";
        QTest::newRow("too tall") << QString("../").repeated(513) << "513:1: the map is over";
        QTest::newRow("a lone portal") << ">.../. .C."
                                       << "2:4: lone portal";
        QTest::newRow("a long snake") << "/length: 9/>./.."
                                      << "2:9: “length” is out of range";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(refusalOf(text).left(message.size()), message);
    }

    void aNameIsKeptAsTyped()
    {
        for (const char* name : {"A: b = c; <i>", "贪吃蛇：一。", "..........", "```"})
            QCOMPARE(parseLevel(QString("name: ") + name + "\n>.\n..")->level.name, name);
    }

    void commentsSurviveEvenWhenTheirKeyGoes()
    {
        Level level = test::levelOf("; top/name: N/; why/step: 90//; map/>./../; end");
        level.rules.stepMs = Rules().stepMs;
        QCOMPARE(levelText(level), "; top\nname: N\n; why\n\n; map\n>.\n..\n; end\n");
    }

    void writingThenReadingGivesTheSameLevel()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 300; ++round) {
            Level level = test::randomCourse(random, maxSnakes)->level;
            level.name = round % 2 ? "" : "Level = " + std::to_string(round);
            const Result<ParsedLevel> parsed = parseLevel(levelText(level));
            QVERIFY2(parsed && parsed->level == level, levelText(level));
        }
    }

    void aFingerprintIgnoresWordsAndDefaults()
    {
        const QString expected =
            QCryptographicHash::hash("step: 90\n\n>.\n..\n", QCryptographicHash::Sha256).toHex();
        QCOMPARE(fingerprintOf(test::levelOf("name: A/author: B/; c/food: 1/step: 90/>./..")),
                 expected);
        QVERIFY(fingerprintOf(test::levelOf("step: 91/>./..")) != expected);
    }
};

COIL_TEST(LevelTextTest)
#include "LevelTextTest.moc"
