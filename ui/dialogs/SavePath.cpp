#include "ui/dialogs/SavePath.h"

#include "core/formats/GameText.h"
#include "core/formats/SafeFile.h"
#include "core/formats/Tr.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace coil {
namespace {

constexpr const char* exportFolderSetting = "replays/exportFolder";

QString lastExportFolder()
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QSettings().value(exportFolderSetting, documents).toString();
}

} // namespace

QString fileNameFor(const Replay& replay, const QString& title)
{
    QString name = portableFileName(title.isEmpty() ? levelTitle(replay.course->level) : title);
    if (title.isEmpty() || name.isEmpty())
        name += ' ' + QString::number(replay.result.score);
    return name.trimmed();
}

QString unusedPath(const QString& folder, const QString& name, const QString& suffix)
{
    QString path = QDir(folder).filePath(name + '.' + suffix);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path =
            QDir(folder).filePath(QString("%1 (%2).%3").arg(name, QString::number(number), suffix));
    return path;
}

QString askSavePath(QWidget& parent, const QString& name, const QString& suffix,
                    const QString& filter)
{
    QFileDialog dialog(&parent, Tr::tr("Export"), lastExportFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(exportFolderSetting, QFileInfo(path).absolutePath());
    return path;
}

QString askExportFolder(QWidget& parent)
{
    QString folder = QFileDialog::getExistingDirectory(&parent, Tr::tr("Export to a folder"),
                                                       lastExportFolder());
    if (!folder.isEmpty())
        QSettings().setValue(exportFolderSetting, folder);
    return folder;
}

QString exportedText(const QString& path)
{
    return Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path));
}

QString replayFileFilter()
{
    return Tr::tr("Replays (*.coilreplay)");
}

} // namespace coil
