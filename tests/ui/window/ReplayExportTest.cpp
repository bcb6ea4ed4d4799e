#include "core/formats/ReplayFile.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"
#include "tests/ui/window/WatchFixture.h"
#include "ui/dialogs/SavePath.h"
#include "ui/play/watch/export/Camera.h"
#include "ui/style/Appearance.h"
#ifdef COIL_HAS_GIF
#include "ui/play/watch/export/GifDialog.h"
#endif

#include <QImageReader>
#include <QTemporaryDir>

using namespace coil;

class ReplayExportTest : public QObject {
    Q_OBJECT

    using Fixture = test::WatchFixture;

    /// The mean over all pixels of their largest difference in red, green or blue.
    static double differenceOf(const QImage& a, const QImage& b)
    {
        double sum = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const QRgb one = a.pixel(x, y);
                const QRgb other = b.pixel(x, y);
                sum += std::max({qAbs(qRed(one) - qRed(other)), qAbs(qGreen(one) - qGreen(other)),
                                 qAbs(qBlue(one) - qBlue(other))});
            }
        }
        return sum / a.width() / a.height();
    }

    QTemporaryDir m_folder;

private slots:
    void theGameInHandIsSavedWithTheSuffixAdded()
    {
        Fixture app;
        Fixture::press(Qt::Key_Down);
        app.run(300);
        app.willChoose(m_folder.filePath("mine"));
        app.action("replay.exportGame").trigger();
        const Result<Replay> saved = loadReplay(m_folder.filePath("mine.coilreplay"));
        QVERIFY(saved && test::isSameReplay(*saved, app.play().recorder().replay()));
    }

    void aFrameIsSavedAsItStands()
    {
        Fixture app;
        app.watch(Fixture::lane());
        app.player().seek(3);
        app.willChoose(m_folder.filePath("frame.png"));
        app.action("watch.exportFrame").trigger();
        const Board& board = app.player().model().board();
        QCOMPARE(QImage(m_folder.filePath("frame.png")), Camera(board.map(), 1440).still(board));
    }

    void aTitleBecomesAHarmlessFileName()
    {
        QCOMPARE(fileNameFor(Fixture::lane()), "Lane 20");
        QCOMPARE(fileNameFor(Fixture::lane(), "../a:b/贪吃蛇?"), "a b 贪吃蛇");
        QCOMPARE(fileNameFor(Fixture::lane(), "///"), "20");
    }

#ifdef COIL_HAS_GIF
    void aGifHasTheStretchsFramesAndLength()
    {
        const auto timeline = std::make_shared<const Timeline>(Fixture::lane());
        const QString path = m_folder.filePath("lane.gif");
        GifExport gif(timeline, {.firstStep = 2, .lastStep = 6, .rate = 0.5, .longerSide = 300});
        while (!gif.isDone())
            gif.addFrame();
        QVERIFY(!gif.save(path));

        QImageReader reader(path);
        QList<QImage> frames;
        int lastsMs = 0;
        for (QImage frame; reader.read(&frame); frames << frame)
            lastsMs += reader.nextImageDelay();
        QCOMPARE(frames.size(), 21);
        QCOMPARE(lastsMs, 800 + 1500);
        QCOMPARE(reader.loopCount(), -1);
        Camera camera(timeline->replay().course->level.map, 300);
        QVERIFY(differenceOf(frames.first(), camera.still(timeline->gameAt(2).board())) < 0.3);
        QVERIFY(differenceOf(frames.last(), camera.still(timeline->gameAt(6).board())) < 0.3);
        QCOMPARE(frames.last().pixel(0, 0), theme().backdrop.rgb());
    }

    void theDialogExportsAndCancellingTouchesNoFile()
    {
        Fixture app;
        app.watch(test::recordCycle(test::emptyLevel(10, 10, {.stepMs = 100}), 1000));
        const QString path = test::writeFile(m_folder.filePath("old.gif"), "old");
        Fixture::press(Qt::Key_End);
        app.action("watch.exportGif").trigger();
        QCOMPARE(app.find<GifDialog>().options().firstStep, 900);
        app.find<GifDialog>().exportTo(path);
        QCoreApplication::processEvents();
        app.find<GifDialog>().reject();
        QTRY_VERIFY(!app.window().findChild<GifDialog*>());
        QCOMPARE(test::contentsOf(path), "old");

        app.watch(Fixture::lane());
        app.action("watch.exportGif").trigger();
        app.find<GifDialog>().exportTo(path);
        QTRY_VERIFY_WITH_TIMEOUT(app.notice().startsWith("Exported"), 60'000);
        QCOMPARE(QImageReader(path).imageCount(), 21);
    }
#endif
};

COIL_TEST(ReplayExportTest)
#include "ReplayExportTest.moc"
