#include "tests/app/Program.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil::test;

class CliTest : public QObject {
    Q_OBJECT

    QString level(const QByteArray& text) const
    {
        return writeFile(m_folder.filePath("level.coil"), text);
    }

    QTemporaryDir m_folder;

private slots:
    void checkCountsALevelsParts()
    {
        const Run run = runCli({"check", level("goal: 3\n.>.A.\n#....\nA..<.\n"), "--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject expected{{"name", "level"}, {"width", 5},  {"height", 3}, {"walls", 1},
                                   {"arena", 10},     {"starts", 2}, {"portals", 1}};
        for (const QString& key : expected.keys())
            QCOMPARE(run.json()[key], expected[key]);
        QCOMPARE(run.json()["fingerprint"].toString().size(), 64);
        QVERIFY(run.json()["warnings"].isArray());
    }

    void checkPointsAtWhatItWarnsOf()
    {
        const Run run = runCli({"check", level(">.#.\n..#.\n"), "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json()["warnings"][0].toString().contains(":1:4: floor lies outside"));
    }

    void convertWritesTheCanonicalTextEvenOfADraft()
    {
        const QString draft = level("; mine\r\nSTEP = 0,1 s\r\n. A\r\n. .\r\n");
        const QString target = m_folder.filePath("out.coil");
        QCOMPARE(runCli({"convert", draft, target}).status, 0);
        QCOMPARE(contentsOf(target), "name: level\n; mine\nstep: 100\n\n.A\n..\n");
        QCOMPARE(runCli({"convert", draft, m_folder.filePath("out.gnl")}).status, 2);
        QCOMPARE(runCli({"convert", draft, m_folder.filePath("missing/out.coil")}).status, 1);
    }

    void playTracesEachStepThenGivesTheResult()
    {
        const Run run = runCli({"play", level("goal: 1\n..>.\n...*\n"), "--seed",
                                "9007199254740991", "--moves", "RDLL", "--trace", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines().size(), 4);
        QCOMPARE(run.lines()[1], R"({"step":1,"open":false,"snakes":[{"head":[3,0],)"
                                 R"("heading":"R","length":3}],"food":[[3,1]]})");
        const QJsonObject expected{{"seed", 9007199254740991LL},
                                   {"outcome", "won"},
                                   {"steps", 2},
                                   {"length", 4},
                                   {"score", 10},
                                   {"time_ms", 280}};
        QCOMPARE(run.json(3), expected);
    }

    void playReadsMovesFromStandardInput()
    {
        const Run run = runCli({"play", "gates", "--moves", "-", "--json"}, "rr\r\nU L\n");
        QCOMPARE(run.json()["steps"], 4);
        QCOMPARE(run.json()["outcome"], "stopped");
        QCOMPARE(runCli({"play", "gates", "--moves", "-"}, "RX").status, 1);
    }

    void aBadLevelIsNamedWithItsPlace()
    {
        const QString path = level(">..\n.?.\n");
        const Run run = runCli({"check", path});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.startsWith(path + ":2:2: unknown symbol"));
    }

    void refusals_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");

        QTest::newRow("") << 2 << "command";
        QTest::newRow("dance") << 2 << "unknown command";
        QTest::newRow("check") << 2 << "check LEVEL";
        QTest::newRow("check gates grid") << 2 << "check LEVEL";
        QTest::newRow("check gates --fast") << 2 << "fast";
        QTest::newRow("check nowhere") << 1 << "no such file";
        QTest::newRow("play gates") << 2 << "--moves";
        QTest::newRow("play gates --moves RX") << 2 << "move 2";
        QTest::newRow("play gates --moves R --seed 9007199254740992") << 2 << "--seed";
        QTest::newRow("play gates --moves R --seed -1") << 2 << "--seed";
    }

    void refusals()
    {
        QFETCH(QString, cause);
        const Run run = runCli(QProcess::splitCommand(QString(QTest::currentDataTag())));
        QTEST(run.status, "status");
        QCOMPARE(run.output, "");
        QCOMPARE(run.errors.count('\n'), 1);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
    }

    void helpAndVersion()
    {
        QVERIFY(runCli({"--help"}).output.contains("check"));
        QVERIFY(runCli({"play", "--help"}).output.contains("--seed"));
        QVERIFY(runCli({"--version"}).output.startsWith("coil-cli "));
    }
};

COIL_TEST(CliTest)
#include "CliTest.moc"
