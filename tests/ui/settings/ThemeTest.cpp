#include "tests/support/DesktopFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/style/Appearance.h"

#include <QVector3D>

using namespace coil;

class ThemeTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;

    static QVector3D linear(const QColor& color)
    {
        const auto part = [](float value) {
            return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        };
        return {part(color.redF()), part(color.greenF()), part(color.blueF())};
    }

    /// As WCAG defines it: from 1 to 21.
    static double contrast(const QColor& one, const QColor& other)
    {
        const QVector3D weights(0.2126F, 0.7152F, 0.0722F);
        const double a = QVector3D::dotProduct(linear(one), weights) + 0.05;
        const double b = QVector3D::dotProduct(linear(other), weights) + 0.05;
        return std::max(a / b, b / a);
    }

    static QStringList tooFaint(const QList<QColor>& inks, const QList<QColor>& grounds,
                                double least)
    {
        QStringList pairs;
        for (const QColor& ink : inks) {
            for (const QColor& ground : grounds) {
                if (!ink.isValid() || !ground.isValid() || contrast(ink, ground) < least)
                    pairs << QString("%1 on %2: %3")
                                 .arg(ink.name(), ground.name())
                                 .arg(contrast(ink, ground));
            }
        }
        return pairs;
    }

    static void addThemeRows()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : Theme::ids())
            QTest::newRow(qPrintable(id)) << id;
    }

    static QImage pictureOf(Fixture& app)
    {
        // Panels fill themselves from the library's thread.
        QImage picture;
        do
            QTest::qWait(30);
        while (std::exchange(picture, app.window().grab().toImage()) != picture);
        return picture;
    }

private slots:
    void cleanup()
    {
        QSettings().clear();
        Appearance::instance().restore();
    }

    void wordsAndPiecesStandOut_data() { addThemeRows(); }
    void wordsAndPiecesStandOut()
    {
        QFETCH(const QString, id);
        const Theme t = Theme::load(id);
        const double forText = id == "high-contrast" ? 7 : 4.5;
        const double forShapes = id == "high-contrast" ? 4.5 : 3;
        QVERIFY(!t.title().isEmpty());
        QVERIFY(!t.snakes.isEmpty() && !t.foods.isEmpty() && !t.portals.isEmpty());
        const QStringList faint =
            tooFaint({t.text, t.mutedText, t.accent, t.gold, t.info, t.warning, t.danger},
                     {t.window, t.header, t.field, t.backdrop}, forText)
            + tooFaint({t.text}, {t.control, t.selection}, forText)
            + tooFaint({t.mutedText, t.gold}, {t.control, t.selection}, 4)
            + tooFaint(t.snakes + t.foods + t.portals + QList{t.wall, t.solidBorder},
                       {t.floor, t.floorAlternate}, forShapes)
            + tooFaint({t.ghost}, {t.floor}, 1.4) + tooFaint({t.outline}, {t.field}, 1.3)
            + tooFaint({t.pupil}, {t.eye}, forText);
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join(", ")));
    }

    void highContrastSnakesDifferForTheColourBlind()
    {
        // How linear RGB looks without the red, the green or the blue cones.
        using Vision = std::array<QVector3D, 3>;
        const std::array<Vision, 3> visions{
            Vision{
                {{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
            Vision{
                {{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
            Vision{
                {{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}};
        const QList<QColor> snakes = Theme::load("high-contrast").snakes;
        for (const Vision& vision : visions) {
            QList<QVector3D> seen;
            for (const QColor& snake : snakes) {
                const auto part = [&](int row) {
                    return std::sqrt(
                        std::clamp(QVector3D::dotProduct(vision[row], linear(snake)), 0.F, 1.F));
                };
                const QVector3D look(part(0), part(1), part(2));
                for (const QVector3D& earlier : std::as_const(seen))
                    QVERIFY2(look.distanceToPoint(earlier) > 0.2F, qPrintable(snake.name()));
                seen << look;
            }
        }
    }

    void aChangeOfThemeLeavesNothingOfTheOldOne_data() { addThemeRows(); }
    void aChangeOfThemeLeavesNothingOfTheOldOne()
    {
        QFETCH(const QString, id);
        const QString level = "food-period: 3600/..>.*A#/A.....#";
        Appearance::instance().setTheme(Theme::load(id == "dark" ? "light" : "dark"));
        Fixture app;
        app.playText(level);
        const QImage before = pictureOf(app);
        Appearance::instance().setTheme(Theme::load(id));
        const QImage changed = pictureOf(app);
        QVERIFY(changed != before);
        QSettings().clear();
        Fixture fresh;
        fresh.playText(level);
        QCOMPARE(changed, pictureOf(fresh));
    }

    void reducedMotionLeavesAWonBoardStill()
    {
        for (const bool isReduced : {false, true}) {
            Appearance::instance().setMotionReduced(isReduced);
            Fixture app;
            app.playText("goal: 1/food-period: 3600/..>*../......");
            Fixture::press(Qt::Key_Right);
            app.run(1000);
            QCOMPARE(app.board().outcome(), Outcome::Won);
            QTest::qWait(50);
            const QImage first = app.stage().view().grab().toImage();
            QTest::qWait(100);
            QCOMPARE(app.stage().view().grab().toImage() == first, isReduced);
        }
    }
};

COIL_TEST(ThemeTest)
#include "ThemeTest.moc"
