#include "core/formats/RuleValue.h"
#include "tests/support/EditorFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/editor/dock/CheckList.h"
#include "ui/editor/dock/LevelForm.h"
#include "ui/editor/dock/ProofBox.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

using namespace coil;

class EditorDockTest : public QObject {
    Q_OBJECT

    using Fixture = test::EditorFixture;

    static QWidget* fieldOf(Fixture& app, const QString& key)
    {
        return app.find<LevelForm>().findChild<QWidget*>(key);
    }

    static void enter(QWidget* field, const QString& text)
    {
        field->setFocus(Qt::TabFocusReason);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Tab);
    }

    /// Once the checks have caught up with the level.
    static QStringList checksOf(Fixture& app)
    {
        const Findings& findings = app.edit().checker().findings();
        if (!QTest::qWaitFor(
                [&] { return findings.course && findings.course->level == app.level(); }))
            return {"The checks did not end"};
        QStringList texts;
        for (const QListWidgetItem* item : app.find<CheckList>().findItems({}, Qt::MatchContains))
            texts << item->text();
        return texts;
    }

    static void clickFirstCheck(Fixture& app)
    {
        auto& list = app.find<CheckList>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(0)).topLeft() + QPoint(30, 5));
    }

    static QString verdictOf(Fixture& app)
    {
        const QLabel* verdict = app.find<ProofBox>().findChild<QLabel*>();
        return verdict->isVisible() ? verdict->text() : QString();
    }

private slots:
    void aNewLevelIsPlayableAndHasANumericGoal()
    {
        Fixture app;
        QCOMPARE(app.level().rules.goal, 20);
        QCOMPARE(checksOf(app), QStringList{"Ready to play, with an arena of 600 cells"});
    }

    void everyRuleHasAFieldThatKeepsToItsRangeAndIsUndone()
    {
        Fixture app;
        const Rules before = app.level().rules;
        for (const RuleSpec& spec : ruleTable()) {
            QWidget* field = fieldOf(app, spec.key);
            QVERIFY2(field, spec.key);
            if (spec.kind == RuleSpec::Kind::Choice) {
                QTest::keyClick(field, Qt::Key_End);
            } else {
                enter(field, formatRuleValue(spec, spec.max));
                QTest::keyClick(field, Qt::Key_Up);
            }
            QCOMPARE(spec.get(app.level().rules), spec.max);
        }
        QCOMPARE(app.undoSteps(), std::ssize(ruleTable()));
        for (int step = app.undoSteps(); step > 0; --step)
            app.type("Ctrl+Z");
        QVERIFY(app.level().rules == before);
        QCOMPARE(fieldOf(app, "step")->property("text").toString(), "140 ms");
    }

    void aFieldTakesWhatAFileTakes()
    {
        Fixture app;
        enter(fieldOf(app, "border-period"), "2,5 s");
        enter(fieldOf(app, "goal"), "fill");
        enter(fieldOf(app, "step"), "5");
        QVERIFY(app.level().rules == Rules{.borderPeriodMs = 2500});
    }

    void aValueThatEndsOutOfRangeLeavesNoPartOfItselfBehind()
    {
        Fixture app;
        enter(fieldOf(app, "step"), "2500");
        QCOMPARE(app.level().rules.stepMs, 140);
        QCOMPARE(app.undoSteps(), 0);
        QVERIFY2(app.message().contains("20 to 2000"), qPrintable(app.message()));
    }

    void typingANameChoosesNoTool()
    {
        Fixture app;
        fieldOf(app, "name")->setFocus(Qt::MouseFocusReason);
        app.type("R, E, F, Space, X, Esc");
        QCOMPARE(app.level().name, "ref x");
        QCOMPARE(app.edit().pen().tool().id, Tool::Id::Brush);
        QCOMPARE(app.undoSteps(), 1);
        QVERIFY(app.stage().hasFocus());
    }

    void checksAreListedAndLeadToTheirPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::addColumn<Point>("place");
        QTest::newRow("fault") << ">.../..../...B"
                               << "Lone portal" << Point{3, 2};
        QTest::newRow("outside") << "goal: 3/>.#./..##"
                                 << "outside the arena" << Point{3, 0};
        QTest::newRow("heading") << "goal: 3/...>/...."
                                 << "faces a wall" << Point{3, 0};
        QTest::newRow("timed") << "goal: 3/border: timed/>.#../..#.."
                               << "only while the wall is open" << Point{3, 0};
    }

    void checksAreListedAndLeadToTheirPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, words);
        QFETCH(Point, place);
        Fixture app(text);
        QVERIFY2(checksOf(app).first().contains(words), qPrintable(checksOf(app).first()));
        clickFirstCheck(app);
        QVERIFY(app.edit().pen().position() == place);
        QVERIFY(app.stage().hasFocus());
    }

    void aCheckOnARuleLeadsToItsField()
    {
        Fixture app("..../.>../..../....");
        app.click({0, 0});
        app.click({3, 3});
        QVERIFY(checksOf(app).first().contains("cannot be filled"));
        clickFirstCheck(app);
        QVERIFY(fieldOf(app, "goal")->hasFocus());
    }

    void checksAreMarkedOnTheBoardUntilMended()
    {
        Fixture app("goal: 3/>..../...../...../.....");
        const auto colorOfCorner = [&] {
            checksOf(app);
            return app.window().grab().toImage().pixel(app.placeOf({4, 3}));
        };
        const QRgb floor = colorOfCorner();
        app.drag({{3, 3}, {3, 2}, {4, 2}});
        QVERIFY(colorOfCorner() != floor);
        app.type("Ctrl+Z");
        QCOMPARE(colorOfCorner(), floor);
    }

    void anUnplayableLevelIsNotTried()
    {
        Fixture app("../..");
        app.type("F5");
        QVERIFY(app.edit().isActive());
        QVERIFY(app.message().startsWith("Not playable yet: the map has no start"));
    }

    void resizingKeepsTheAnchorAndIsUndone()
    {
        Fixture app("#./.>");
        app.expect([](QDialog& dialog) {
            const auto sides = dialog.findChildren<QSpinBox*>();
            enter(sides[0], "4");
            enter(sides[1], "3");
            for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
                if (button->accessibleName() == "Bottom right")
                    QTest::keyClick(button, Qt::Key_Space);
            }
            Fixture::clickButton(dialog, "OK");
        });
        app.type("Ctrl+R");
        QCOMPARE(app.map(), "..../..#./...>");
        app.type("Ctrl+Z");
        QCOMPARE(app.map(), "#./.>");
    }

    void aSeedGeneratesOnePlayableMap()
    {
        Fixture app;
        const auto generated = [&](int style, const char* seed) {
            app.expect([&](QDialog& dialog) {
                dialog.findChild<QComboBox*>()->setCurrentIndex(style);
                enter(dialog.findChildren<QSpinBox*>().last(), seed);
                Fixture::clickButton(dialog, "OK");
            });
            app.type("G");
            return app.map();
        };
        QStringList maps;
        for (const int style : {0, 1, 2}) {
            maps << generated(style, "7");
            QVERIFY(checksOf(app).first().startsWith("Ready to play"));
        }
        maps << generated(0, "8");
        QCOMPARE(maps.removeDuplicates(), 0);
        QCOMPARE(generated(0, "7"), maps.first());
    }

    void aProofReportsWinsAndParUntilTheLevelChanges()
    {
        Fixture app("goal: 5/....../.>..../....../......");
        app.type("F6");
        QTRY_VERIFY_WITH_TIMEOUT(!verdictOf(app).isEmpty(), 30'000);
        QVERIFY2(verdictOf(app).startsWith("The autopilot won 10 of 10.\nPar: "),
                 qPrintable(verdictOf(app)));
        app.click({4, 2});
        QVERIFY(!app.find<ProofBox>().isVisible());
    }

    void aProofsGameIsWatchedAndTheEditorIsAsItWas()
    {
        Fixture app("goal: 5/....../.>..../....../......");
        app.click({4, 2});
        app.document().undoStack().setClean();
        app.type("F6");
        QTRY_VERIFY_WITH_TIMEOUT(!verdictOf(app).isEmpty(), 30'000);
        for (const char* wayBack : {"Esc", "Ctrl+E"}) {
            Fixture::clickButton(app.find<ProofBox>(), "Watch");
            QTRY_VERIFY(app.desktop().watch().isActive());
            QVERIFY(app.stage().scene().map() == app.level().map);
            app.type(wayBack);
            QVERIFY(app.edit().isActive());
            QCOMPARE(app.undoSteps(), 1);
        }
    }

    void aProofIsCancelled()
    {
        Fixture app;
        app.document().reset(test::emptyLevel(200, 200));
        app.type("F6");
        Fixture::clickButton(app.find<ProofBox>(), "Cancel");
        QVERIFY(!app.find<ProofBox>().isVisible());
        app.document().reset(test::levelOf("goal: 1/>.../...."));
        app.type("F6");
        QTRY_VERIFY_WITH_TIMEOUT(verdictOf(app).contains("won 10 of 10"), 30'000);
    }

    void theEditorFitsASmallScreen()
    {
        Fixture app;
        app.window().resize(1024, 640);
        app.type("F5, Esc, F6");
        QTRY_VERIFY_WITH_TIMEOUT(!verdictOf(app).isEmpty(), 30'000);
        QCOMPARE(app.window().size(), QSize(1024, 640));
        const QWidget* workbench = app.find<ProofBox>().parentWidget();
        QTRY_VERIFY(workbench->height() >= workbench->minimumSizeHint().height());
    }
};

COIL_TEST(EditorDockTest)
#include "EditorDockTest.moc"
