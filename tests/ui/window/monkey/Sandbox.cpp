#include "tests/ui/window/monkey/Sandbox.h"

#include "core/formats/ReplayFile.h"
#include "tests/support/Files.h"
#include "tests/support/Replays.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>

namespace coil::test {
namespace {

constexpr std::array urlSchemes{"file", "http", "https", "mailto"};

} // namespace

Sandbox::Sandbox()
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QDir::setCurrent(m_folder.path());
    qputenv("HOME", m_folder.path().toLocal8Bit());
    for (const char* scheme : urlSchemes)
        QDesktopServices::setUrlHandler(scheme, this, "swallowUrl");
    QGuiApplication::clipboard()->setText("name: Pasted\n\n>...\n.#..\n....");

    writeFile("small.coil", "goal: 2\nborder: open\n\n>....\n.....\n.....\n.....");
    writeFile("draft.coil", "....\n.##.");
    writeFile("broken.coil", ">.?");
    writeFile("broken.coilreplay", "nothing");
    if (saveReplay("short.coilreplay", recordMoves("..>*../....../......", "RRDDLLLLUU")))
        qFatal("Cannot write a replay");
}

Sandbox::~Sandbox()
{
    for (const char* scheme : urlSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
    qputenv("HOME", m_usualHome);
    QDir::setCurrent(m_usualFolder);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, false);
}

QStringList Sandbox::files() const
{
    QStringList paths;
    for (const QString& name : QDir(m_folder.path()).entryList(QDir::Files))
        paths << m_folder.filePath(name);
    return paths;
}

void Sandbox::answer(QFileDialog& dialog, quint32 choice) const
{
    constexpr int namesToSaveAs = 4;
    const QStringList existing = files();
    QString path = existing[choice % existing.size()];
    if (dialog.fileMode() == QFileDialog::Directory)
        path = m_folder.path();
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = m_folder.filePath(QString("saved %1").arg(choice % namesToSaveAs));
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace coil::test
