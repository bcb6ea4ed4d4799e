#pragma once

#include "tests/support/DesktopFixture.h"
#include "ui/settings/TabbedDialog.h"

namespace coil::test {

/// Presses a key that opens the settings or the help, and gives the dialog the keyboard.
inline TabbedDialog& openDialog(DesktopFixture& app, Qt::Key key,
                                Qt::KeyboardModifiers modifiers = {})
{
    DesktopFixture::press(key, modifiers);
    auto& dialog = app.find<TabbedDialog>();
    DesktopFixture::activate(dialog);
    return dialog;
}

inline TabbedDialog& openSettings(DesktopFixture& app)
{
    return openDialog(app, Qt::Key_Comma, Qt::ControlModifier);
}

inline void closeDialog(DesktopFixture& app)
{
    app.find<TabbedDialog>().close();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    DesktopFixture::activate(app.window());
}

} // namespace coil::test
