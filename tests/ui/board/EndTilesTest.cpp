#include "ui/board/EndTiles.h"

#include "tests/support/TestRunner.h"
#include "ui/style/Appearance.h"

#include <QTest>

using namespace coil;

class EndTilesTest : public QObject {
    Q_OBJECT

    /// A head that has come `way` past the centre of the middle cell of three, with its neck.
    static QImage headAndNeck(const Skin& skin, int cellSize, double way, EndTiles* tiles)
    {
        QImage image(3 * cellSize, 3 * cellSize, QImage::Format_RGB32);
        image.fill(theme().floor);
        QPainter painter(&image);
        const BodyPiece neck{.bulges = true, .head = way};
        if (tiles) {
            tiles->drawPiece(painter, skin, {1, 1}, neck, cellSize);
            tiles->drawHead(painter, skin, {1.5 + way, 1.5}, {}, cellSize);
            return image;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setClipRect(cellSize, cellSize, cellSize, cellSize);
        painter.scale(cellSize, cellSize);
        painter.translate(1.5, 1.5);
        paintBodyPiece(painter, skin, neck);
        painter.setClipping(false);
        painter.translate(way, 0);
        paintHead(painter, skin, {});
        return image;
    }

    static int largestDifference(const QImage& one, const QImage& other)
    {
        int largest = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                largest =
                    std::max(largest, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
        }
        return largest;
    }

private slots:
    void aLargeCachedHeadAndNeckLookAsIfPaintedAfresh()
    {
        // A shift of an eighth of a pixel, and some for the way that curves are flattened.
        constexpr int unseen = 256 / 8 + 24;
        for (const Skin& skin : {Skin::ofSeat(0), Skin::ofSeat(1), Skin::ofGhost()}) {
            for (const int cellSize : {15, 28, 47}) {
                EndTiles tiles;
                for (int hundredths = -45; hundredths < 100; hundredths += 7) {
                    const double way = hundredths / 100.0;
                    QCOMPARE_LE(largestDifference(headAndNeck(skin, cellSize, way, &tiles),
                                                  headAndNeck(skin, cellSize, way, nullptr)),
                                unseen);
                }
            }
        }
    }
};

COIL_TEST(EndTilesTest)
#include "EndTilesTest.moc"
