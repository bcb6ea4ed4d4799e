#include "core/autopilot/AutopilotGame.h"
#include "core/campaign/Progress.h"
#include "core/design/Warnings.h"
#include "core/formats/BuiltInLevels.h"
#include "core/formats/GameText.h"
#include "core/formats/LevelFile.h"
#include "tests/support/StoredGames.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>

using namespace coil;

class CampaignTest : public QObject {
    Q_OBJECT

    struct ShoutingTranslator : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* /*context*/, const char* text, const char* /*meaning*/,
                          int /*count*/) const override
        {
            return QString(text).toUpper();
        }
    };

    /// The first level, won by the autopilot's turns in the name of `kind`.
    static Replay firstLevelWon(Seat::Kind kind, int stepMs = 0)
    {
        Level level = campaignLevels().front().load();
        level.rules.stepMs += stepMs;
        Replay replay = playAutopilotGame(makeCourse(level), 1);
        replay.seats = {{kind, "Ada"}};
        return replay;
    }

private slots:
    void everyShippedLevelIsSoundAndTheAutopilotWinsIt_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(":/levels", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void everyShippedLevelIsSoundAndTheAutopilotWinsIt()
    {
        QFETCH(QString, path);
        const Result<CoursePtr> loaded = loadCourse(path);
        QVERIFY(loaded);
        const CoursePtr& course = *loaded;
        QVERIFY(findWarnings(*course).empty());
        QCOMPARE(builtInLevelPath(QString::fromStdString(course->level.name)), path);
        for (const Seed seed : {1, 2, 3})
            QCOMPARE(playAutopilotGame(course, seed, 2'000'000).result.outcome, Outcome::Won);
    }

    void eachChapterKeepsToItsIdea()
    {
        QCOMPARE(QDir(":/levels/campaign").count(), campaignLevels().size());
        for (const CampaignLevel& entry : campaignLevels()) {
            const Level level = entry.load();
            const int chapter = entry.index() / levelsPerChapter;
            const auto teaches = [chapter](int idea) { return chapter == idea || chapter == 4; };
            QCOMPARE(level.rules.border == Border::Timed, teaches(1));
            QCOMPARE(!level.map.cellsWhere(&Tile::isPortal).empty(), teaches(2));
            QCOMPARE(level.rules.hasItems(), teaches(3));
        }
    }

    void aLevelIsKnownAtAnySpeedButNotWithOtherWalls()
    {
        const CampaignLevel& oak = campaignLevels()[2];
        Level level = loadLevel("Old Oak")->level;
        level.rules.stepMs = 300;
        QCOMPARE(findInCampaign(level), &oak);
        level.map.set(0, Tile::wall());
        QVERIFY(!findInCampaign(level));
        QCOMPARE(oak.next(), &campaignLevels()[3]);
        QVERIFY(!campaignLevels().back().next());
    }

    void namesAreTranslatedForShowOnly()
    {
        ShoutingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const Level level = campaignLevels().front().load();
        QCOMPARE(level.name, "Windfall");
        QCOMPARE(levelTitle(level), "WINDFALL");
        QCOMPARE(campaignText(campaignChapters().front().title), "THE GARDEN");
    }

    void medals_data()
    {
        QTest::addColumn<int>("bonusEvery");
        QTest::addColumn<GameResult>("result");
        QTest::addColumn<Medal>("medal");
        const auto won = [](GameTime time, int score = 200) {
            return GameResult{.outcome = Outcome::Won, .score = score, .time = time};
        };
        QTest::newRow("a crash") << 0 << GameResult{Outcome::Crashed} << Medal::None;
        QTest::newRow("on gold's par") << 0 << won(70'000) << Medal::Gold;
        QTest::newRow("just past it") << 0 << won(70'001) << Medal::Silver;
        QTest::newRow("on silver's par") << 0 << won(90'000) << Medal::Silver;
        QTest::newRow("slow") << 0 << won(90'001) << Medal::Bronze;
        QTest::newRow("stars earn time") << 4 << won(85'000, 280) << Medal::Gold;
        QTest::newRow("too few stars") << 4 << won(50'000, 279) << Medal::Silver;
    }

    void medals()
    {
        QFETCH(int, bonusEvery);
        QFETCH(GameResult, result);
        QTEST(Pars::of({.goal = 20, .bonusEvery = bonusEvery}, 60).medalFor(result), "medal");
    }

    void progressCountsOnlyUnaidedWinsByTheLevelsOwnRules()
    {
        const QTemporaryDir folder;
        const StoreFile store(folder.path());
        const Replay win = firstLevelWon(Seat::Kind::Person);
        const Replay givenUp =
            test::record(win.course, win.seed, win.seats, win.result.steps - 1,
                         [&](const Board& board) { return win.turns[board.steps()]; });
        test::storeGame(store, givenUp);
        test::storeGame(store, firstLevelWon(Seat::Kind::Assisted));
        test::storeGame(store, firstLevelWon(Seat::Kind::Person, 10));
        test::storeGame(store, NewGame::imported(win));
        QCOMPARE(test::readStore(store, Progress::read).countIn(campaignLevels()), 0);

        test::storeGame(store, win);
        const Progress progress = test::readStore(store, Progress::read);
        const Pars pars = Pars::of(win.course->level.rules, campaignLevels().front().pilotSeconds);
        QCOMPARE(progress.medals.front(), pars.medalFor(win.result));
        QCOMPARE(progress.suggestion().index(), 1);
    }

    void onceAllIsWonTheFirstLevelWithoutGoldIsSuggested()
    {
        Progress progress;
        progress.medals.fill(Medal::Gold);
        progress.medals[7] = Medal::Silver;
        progress.medals[9] = Medal::Bronze;
        QCOMPARE(progress.suggestion().index(), 7);
        QCOMPARE(progress.countIn(campaignLevels()), 87);
    }
};

COIL_TEST(CampaignTest)
#include "CampaignTest.moc"
