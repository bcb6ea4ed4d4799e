#include "tests/support/TestRunner.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <vector>

namespace coil::test {
namespace {

std::vector<TestFactory>& factories()
{
    static std::vector<TestFactory> all;
    return all;
}

} // namespace

bool registerTest(TestFactory factory)
{
    factories().push_back(factory);
    return true;
}

int runTests(QStringList arguments)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
#if !defined(Q_OS_UNIX) || defined(Q_OS_MACOS)
    QStandardPaths::setTestModeEnabled(true);
#endif
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("settings"));
    QCoreApplication::setOrganizationName("coil-tests");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));

    const bool namesClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString only = namesClass ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const TestFactory factory : factories()) {
        const std::unique_ptr<QObject> test = factory();
        if (namesClass && only != test->metaObject()->className())
            continue;
        ++ran;
        failures += QTest::qExec(test.get(), arguments);
    }
    if (ran == 0)
        qCritical("No test class is named %s", qPrintable(only));
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace coil::test
