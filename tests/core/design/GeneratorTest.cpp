#include "core/design/Generator.h"

#include "core/design/Warnings.h"
#include "core/formats/LevelWriter.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <random>

using namespace coil;

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsPlayableAndDrawsNoWarning()
    {
        std::mt19937 random(1);
        const auto side = [&] { return 2 + int(random() % (random() % 2 ? 12 : 60)); };
        for (unsigned seed = 0; seed < 1800; ++seed) {
            const Recipe recipe{Recipe::Style(seed % 3), side(), side(), seed,
                                Recipe::Density(seed / 3 % 3)};
            const Course course(generateLevel(recipe));
            QCOMPARE(course.level.map.width(), recipe.width);
            QCOMPARE(course.level.map.height(), recipe.height);
            QVERIFY2(findFaults(course).empty() && findWarnings(course).empty(),
                     levelText(course.level));
        }
    }

    void aRecipeGivesOneLevelEverywhere_data()
    {
        QTest::addColumn<Recipe::Style>("style");
        QTest::addColumn<QString>("fingerprint");
        QTest::newRow("maze") << Recipe::Style::Maze << "d0d4758bfa7a";
        QTest::newRow("rooms") << Recipe::Style::Rooms << "a6b28a505ed8";
        QTest::newRow("blocks") << Recipe::Style::Blocks << "6fcf8912b299";
    }

    void aRecipeGivesOneLevelEverywhere()
    {
        QFETCH(Recipe::Style, style);
        QTEST(fingerprintOf(generateLevel({.style = style, .seed = 7})).left(12), "fingerprint");
        QVERIFY(generateLevel({.style = style, .seed = 7})
                != generateLevel({.style = style, .seed = 8}));
    }

    void denserMeansMoreWalls()
    {
        for (const auto style :
             {Recipe::Style::Maze, Recipe::Style::Rooms, Recipe::Style::Blocks}) {
            const auto walls = [style](Recipe::Density density) {
                return generateLevel({style, 90, 90, 1, density})
                    .map.cellsWhere(&Tile::isWall)
                    .size();
            };
            QVERIFY(walls(Recipe::Density::Sparse) < walls(Recipe::Density::Medium));
            QVERIFY(walls(Recipe::Density::Medium) < walls(Recipe::Density::Dense));
        }
    }
};

COIL_TEST(GeneratorTest)
#include "GeneratorTest.moc"
