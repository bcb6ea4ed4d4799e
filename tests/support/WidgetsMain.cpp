#include "tests/support/TestRunner.h"

#include <QApplication>

int main(int argc, char** argv)
{
    // No display is needed or used; "-platform xcb" shows the windows.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return coil::test::runTests(QApplication::arguments());
}
