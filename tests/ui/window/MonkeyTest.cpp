#include "tests/ui/window/monkey/Monkey.h"

#include "tests/support/TestRunner.h"
#include "ui/style/Appearance.h"

using namespace coil;

/// COIL_MONKEY_EVENTS sets the length of the run, which is cut into sittings with a seed each.
/// COIL_MONKEY_SEED is that of the first.
class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int eventsInSitting = 2000;

    static int setting(const char* variable, int usual)
    {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }

    test::EditWitness::Tally m_tally;

private slots:
    void init() { Appearance::instance().restore(); }

    void nothingCrashesHangsOrLosesAnEdit_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("events");
        int seed = setting("COIL_MONKEY_SEED", 1);
        for (int left = setting("COIL_MONKEY_EVENTS", eventsInSitting); left > 0;
             left -= eventsInSitting, ++seed)
            QTest::addRow("seed %d", seed) << seed << std::min(left, eventsInSitting);
    }

    void nothingCrashesHangsOrLosesAnEdit()
    {
        QFETCH(int, seed);
        QFETCH(int, events);
        test::Monkey(seed, m_tally).run(events);
    }

    void cleanupTestCase()
    {
        for (auto count = m_tally.cbegin(); count != m_tally.cend(); ++count)
            qInfo("%7d %s", count.value(), qPrintable(count.key()));
        QSettings().clear();
        Appearance::instance().restore();
    }
};

COIL_TEST(MonkeyTest)
#include "MonkeyTest.moc"
