#include "tests/app/Program.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil::test;

class AutopilotCliTest : public QObject {
    Q_OBJECT

    static Run playPocket(const QString& options)
    {
        return runCli(QStringList{"play", "pocket", "--autopilot"} + options.split(' '));
    }

private slots:
    void printsTheSameGamesInOrderOnAnyNumberOfThreads()
    {
        const Run alone = playPocket("--seed 5 --games 12 --jobs 1 --json");
        QCOMPARE(alone.lines().size(), 12);
        for (int game = 0; game < 12; ++game) {
            QCOMPARE(alone.json(game)["seed"].toInt(), 5 + game);
            QCOMPARE(alone.json(game)["outcome"].toString(), "won");
        }
        const Run together = playPocket("--seed 5 --games 12 --jobs 5 --json");
        QCOMPARE(together.output, alone.output);
        QCOMPARE(together.status, 0);
    }

    void sumsUpForAPersonWithNoProgressBarInAPipe()
    {
        const Run run = playPocket("--games 3 --max-steps 10");
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.contains("Won 0 of 3, crashed 0, stopped 3"));
        QCOMPARE(run.errors, "");
    }

    void savesAReplayOfEachGame()
    {
        const QTemporaryDir folder;
        const Run run = runCli({"play", "pocket", "--autopilot", "--games", "2", "--json", "--save",
                                folder.filePath("run.coilreplay")});
        const Run verified = runCli({"verify", folder.filePath("run-2.coilreplay"), "--json"});
        QCOMPARE(verified.status, 0);
        QCOMPARE(verified.json()["steps"], run.json(1)["steps"]);
    }

    void refusesBadUsage()
    {
        for (const char* options : {"--games 0", "--jobs -1", "--max-steps many", "--moves RR",
                                    "--seed 9007199254740991 --games 2"})
            QCOMPARE(playPocket(options).status, 2);
    }
};

COIL_TEST(AutopilotCliTest)
#include "AutopilotCliTest.moc"
