#include "core/campaign/Daily.h"

#include "core/autopilot/AutopilotGame.h"
#include "core/design/Warnings.h"
#include "core/formats/LevelWriter.h"
#include "tests/support/TestRunner.h"

#include <QCryptographicHash>
#include <QSet>
#include <QTest>

using namespace coil;

class DailyTest : public QObject {
    Q_OBJECT

    static QDate dayOf(int number) { return QDate(2027, 1, 4).addDays(number); }

private slots:
    /// Players compare their games, so a change to the generator must not change a day's level.
    void isTheSameOnEveryMachine()
    {
        QCryptographicHash fourWeeks(QCryptographicHash::Sha256);
        for (int day = 0; day < 28; ++day)
            fourWeeks.addData(levelText(Daily::of(dayOf(day)).level));
        QCOMPARE(fourWeeks.result().toHex().left(16), "01bb4172100632a2");
        QCOMPARE(Daily::of(dayOf(0)).seed, 20270104U);
    }

    void changesAtMidnightUtc()
    {
        const auto dateAt = [](const char* time) {
            return dailyDate(QDateTime::fromString(time, Qt::ISODate));
        };
        QCOMPARE(dateAt("2027-01-05T07:59:59+08:00"), QDate(2027, 1, 4));
        QCOMPARE(dateAt("2027-01-04T19:00:00-05:00"), QDate(2027, 1, 5));
    }

    void everyDayIsNewAndSound()
    {
        constexpr int days = 3 * 365;
        QSet<QString> fingerprints;
        for (int day = 0; day < days; ++day) {
            const CoursePtr course = makeCourse(Daily::of(dayOf(day)).level);
            QVERIFY2(findFaults(*course).empty() && findWarnings(*course).empty(),
                     course->level.name.c_str());
            fingerprints << fingerprintOf(course->level);
        }
        QCOMPARE(fingerprints.size(), days);
    }

    void theAutopilotWinsEachWeekday()
    {
        for (int day = 0; day < 14; ++day) {
            const Daily daily = Daily::of(dayOf(day));
            const Replay game = playAutopilotGame(makeCourse(daily.level), daily.seed, 20'000);
            QVERIFY2(game.result.outcome == Outcome::Won, daily.level.name.c_str());
        }
    }
};

COIL_TEST(DailyTest)
#include "DailyTest.moc"
