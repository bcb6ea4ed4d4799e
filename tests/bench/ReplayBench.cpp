#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayFile.h"
#include "core/library/GameLibrary.h"
#include "core/session/ReplayPlayer.h"
#include "tests/bench/Measure.h"
#include "tests/support/ManyGames.h"
#include "tests/support/TestRunner.h"
#include "ui/panels/replays/ReplayList.h"
#include "ui/panels/replays/ReplayListModel.h"
#include "ui/panels/replays/ReplayThumbnails.h"
#include "ui/play/Stage.h"
#ifdef COIL_HAS_GIF
#include "ui/play/watch/export/GifExport.h"
#endif

#include <QFileInfo>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class ReplayBench : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aMillionSteps_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<Rules>("rules");
        QTest::newRow("64x64") << 64 << Rules();
        QTest::newRow("512x512, length 250,000") << 512 << Rules{.length = 250'000};
        QTest::newRow("512x512, 1,000 foods") << 512 << Rules{.length = 100'000, .food = 1000};
    }

    void aMillionSteps()
    {
        QFETCH(int, side);
        QFETCH(Rules, rules);
        constexpr int steps = 1'000'000;
        const QString name = QString("%1: ").arg(QTest::currentDataTag());
        const QString path = m_folder.filePath("long.coilreplay");
        const Level level = test::emptyLevel(side, side, rules);
        QVERIFY(!saveReplay(path, test::recordCycle(level, steps)));
        test::report(name + "file beyond its level",
                     double(QFileInfo(path).size() - levelText(level).size()) / steps,
                     "bytes a step");

        Stage stage;
        stage.resize(960, 720);
        stage.show();
        QVERIFY(QTest::qWaitForWindowExposed(&stage));
        const Clock clock;
        ReplayPlayer player(clock);
        stage.presenter().setModel(&player.model());
        test::report(name + "read, check and show", test::cpuMs([&] {
                         player.load(std::make_shared<const Timeline>(*readReplay(path)));
                         stage.repaint();
                     }),
                     "ms");
        QCOMPARE(player.timeline()->steps(), steps);

        std::mt19937 random(1);
        std::vector<double> seeks(300);
        for (double& ms : seeks) {
            ms = test::cpuMs([&] {
                player.seek(std::int64_t(random() % steps));
                stage.repaint();
            });
        }
        std::ranges::sort(seeks);
        test::report(name + "seek and repaint, median", seeks[seeks.size() / 2], "ms");
        test::report(name + "seek and repaint, worst of 300", seeks.back(), "ms");
    }

    void theListOfAHundredThousandGames()
    {
        test::storeManyGames(StoreFile(m_folder.path()), 1000, 100);
        GameLibrary library(m_folder.path());
        ReplayListModel model(library);
        ReplayThumbnails thumbnails(library);
        ReplayList list(model, thumbnails);
        list.resize(320, 400);
        list.show();
        QSignalSpy loaded(&model, &ReplayListModel::loaded);
        QVERIFY(loaded.wait());
        for (const auto& [what, search] :
             {std::pair("a search that finds nothing", GameSearch{"zebra"}),
              {"starred only", {.starredOnly = true}},
              {"the newest", {}},
              {"a search that finds some", {"pocket"}}}) {
            model.setSearch({"nothing to show"});
            QVERIFY(loaded.wait());
            const GameSearch wanted = search;
            test::report(QString("100,000 games: ") + what, test::cpuMs([&] {
                             model.setSearch(wanted);
                             loaded.wait();
                             list.repaint();
                         }),
                         "ms");
        }
    }

#ifdef COIL_HAS_GIF
    void aGif()
    {
        std::mt19937 random(1);
        const auto timeline = std::make_shared<const Timeline>(
            test::record(*loadCourse("feast"), 1, {Seat()}, 300, [&](const Board& board) {
                return test::chaseFood(board, random, UINT_MAX);
            }));
        const QString path = m_folder.filePath("feast.gif");
        const GifOptions options{.firstStep = timeline->stepAt(timeline->result().time - 10'000)};
        const double ms = test::cpuMs([&] {
            GifExport gif(timeline, options);
            while (!gif.isDone())
                gif.addFrame();
            QVERIFY(!gif.save(path));
        });
        test::report("GIF of 10 s of Feast, 720 pixels, 25 frames a second", ms, "ms");
        test::report("its file", double(QFileInfo(path).size()) / 1024, "KiB");
    }
#endif
};

COIL_TEST(ReplayBench)
#include "ReplayBench.moc"
