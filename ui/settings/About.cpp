#include "ui/settings/About.h"

#include "core/formats/Tr.h"

#include <QMessageBox>

namespace coil {

void showAbout(QWidget& parent)
{
    auto* box = new QMessageBox(&parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About Coil"));
    box->setIconPixmap(QIcon(":/icons/coil.svg").pixmap({72, 72}, parent.devicePixelRatio()));
    box->setText(QString("<h2>Coil %1</h2>").arg(QCoreApplication::applicationVersion()));
    box->setInformativeText(
        Tr::tr("Snake for the desktop, with a level editor, replays and an autopilot.") + "\n\n"
        + Tr::tr("It runs on Qt %1. The translations are model-made.").arg(qVersion()));
    box->open();
}

} // namespace coil
