#include "tests/support/TestRunner.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return coil::test::runTests(QCoreApplication::arguments());
}
