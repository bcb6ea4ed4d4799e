#pragma once

#include <QObject>

#include <memory>

namespace coil::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(TestFactory factory);

/// Runs every registered class, or the one named by the first argument, with the settings and
/// data folders moved to a temporary place. Further arguments go to Qt Test.
int runTests(QStringList arguments);

} // namespace coil::test

#define COIL_TEST(Class)                                                                           \
    static const bool isRegistered##Class = coil::test::registerTest(                              \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
