#include "ui/editor/files/LevelFiles.h"

#include "core/formats/GameText.h"
#include "core/formats/LevelFile.h"
#include "core/formats/NibblesReader.h"
#include "core/formats/SafeFile.h"
#include "core/library/LevelFolder.h"
#include "ui/editor/document/LevelDocument.h"
#include "ui/editor/files/Question.h"
#include "ui/editor/files/RecentFiles.h"

#include <QFileDialog>
#include <QPushButton>

namespace coil {
namespace {

/// The most work that a kill can take with it.
constexpr int keepingDelayMs = 300;

QString usualFolder(const QString& currentFile)
{
    if (!currentFile.isEmpty())
        return QFileInfo(currentFile).path();
    QDir().mkpath(LevelFolder::playersPath());
    return LevelFolder::playersPath();
}

QString fileNameFor(const QString& title)
{
    const QString name = portableFileName(title);
    // The suffix alone would make a hidden file.
    return (name.isEmpty() ? levelTitle({}) : name) + levelFileSuffix;
}

} // namespace

LevelFiles::LevelFiles(LevelDocument& document, QWidget* dialogParent)
    : m_document(document)
    , m_dialogParent(dialogParent)
{
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(keepingDelayMs);
    connect(&m_keeping, &QTimer::timeout, this, &LevelFiles::keepUnsavedWork);
    connect(&document, &LevelDocument::changed, this, [this] {
        if (!m_keeping.isActive())
            m_keeping.start();
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const Error& error) {
        emit warned(
            tr("No safety copy of your unsaved work could be kept: %1").arg(error.toString()));
    });
}

QString LevelFiles::title() const
{
    const bool isNameless = m_document.level().name.empty();
    return isNameless && !path().isEmpty() ? QFileInfo(path()).completeBaseName()
                                           : levelTitle(m_document.level());
}

bool LevelFiles::create()
{
    return begin(LevelDocument::blankLevel(), {});
}

bool LevelFiles::open(const QString& path)
{
    const auto refuse = [this](const Error& error) {
        Question(m_dialogParent, tr("The level could not be opened."), error.toString()).exec();
        return false;
    };
    if (const Result<ParsedLevel> trial = loadLevel(path); !trial)
        return refuse(trial.error());
    if (!letGo())
        return false;
    // Read again, because letting go may have saved to this very file.
    const Origin origin = Origin::at(path);
    const Result<ParsedLevel> parsed = loadLevel(path);
    if (!parsed)
        return refuse(parsed.error());

    const bool isBuiltIn = path.startsWith(':') || !QFileInfo(path).isFile();
    if (isBuiltIn)
        return duplicate(parsed->level);
    noteRecentLevelFile(path);
    begin(parsed->level, isNibblesFile(path) ? Origin() : origin);
    if (!parsed->warnings.isEmpty())
        emit warned(parsed->warnings.join('\n'));
    return true;
}

bool LevelFiles::duplicate(Level level)
{
    constexpr int roomForSuffix = 40;
    const QString original = levelTitle(level).left(maxLevelNameLength - roomForSuffix);
    level.name = tr("%1 (copy)").arg(original).toStdString();
    return begin(std::move(level), {});
}

bool LevelFiles::save()
{
    if (path().isEmpty())
        return saveAs();
    if (!m_origin.hasChangedOnDisk())
        return write(path());

    Question question(
        m_dialogParent,
        tr("%1 has been changed by another program.").arg(QDir::toNativeSeparators(path())),
        tr("Overwriting it loses those changes."), QMessageBox::Cancel);
    QPushButton* elsewhere = question.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
    QPushButton* overwrite = question.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    question.setDefaultButton(elsewhere);
    question.exec();
    if (question.clickedButton() == overwrite)
        return write(path());
    return question.clickedButton() == elsewhere && saveAs();
}

bool LevelFiles::saveAs()
{
    const QString chosen = askForPath();
    return !chosen.isEmpty() && write(chosen);
}

bool LevelFiles::letGo()
{
    if (!m_document.isModified()) {
        keepUnsavedWork();
        return true;
    }
    Question question(m_dialogParent, tr("Save the changes to “%1”?").arg(title()),
                      tr("They are lost if you discard them."),
                      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer != QMessageBox::Discard)
        return answer == QMessageBox::Save && save();
    m_origin = {};
    m_document.reset(LevelDocument::blankLevel());
    keepUnsavedWork();
    emit originChanged();
    return true;
}

bool LevelFiles::recover()
{
    if (m_document.isModified())
        return false;
    for (const QString& orphan : Recovery::orphans()) {
        const std::optional<Result<Draft>> adopted = m_recovery.adopt(orphan);
        if (!adopted)
            continue;
        const Result<Draft>& draft = *adopted;
        Question question(m_dialogParent, tr("Coil ended before a level was saved."),
                          draft ? tr("Restore your work on “%1”?").arg(levelTitle(draft->level))
                                : tr("It cannot be restored: %1").arg(draft.error().toString()),
                          QMessageBox::Discard);
        question.setEscapeButton(question.addButton(tr("&Later"), QMessageBox::RejectRole));
        if (draft)
            question.setDefaultButton(question.addButton(tr("&Restore"), QMessageBox::AcceptRole));
        // The timer would take the adopted copy for this clean document's, and remove it.
        m_keeping.stop();
        question.exec();

        const QMessageBox::ButtonRole answer = question.buttonRole(question.clickedButton());
        if (answer == QMessageBox::AcceptRole) {
            m_origin = draft->origin;
            m_document.reset(draft->level);
            m_document.undoStack().resetClean();
            emit originChanged();
            emit opened();
            return true;
        }
        if (answer == QMessageBox::DestructiveRole)
            QFile::remove(orphan);
        m_recovery.abandon();
    }
    return false;
}

bool LevelFiles::begin(Level level, Origin origin)
{
    if (!letGo())
        return false;
    m_origin = std::move(origin);
    m_document.reset(std::move(level));
    emit originChanged();
    emit opened();
    return true;
}

bool LevelFiles::write(const QString& path)
{
    if (const std::optional<Error> error = saveLevel(m_document.level(), path)) {
        Question(m_dialogParent,
                 tr("The level was not saved. Your work is still open, and the file is as it was."),
                 error->toString())
            .exec();
        return false;
    }
    m_origin = Origin::at(path);
    m_document.undoStack().setClean();
    keepUnsavedWork();
    noteRecentLevelFile(m_origin.path);
    emit originChanged();
    emit saved(QDir::toNativeSeparators(m_origin.path));
    return true;
}

QString LevelFiles::askForPath()
{
    QString chosen = QFileDialog::getSaveFileName(
        m_dialogParent, tr("Save level"), QDir(usualFolder(path())).filePath(fileNameFor(title())),
        tr("Coil levels (*.coil)"));
    if (chosen.isEmpty() || chosen.endsWith(levelFileSuffix, Qt::CaseInsensitive))
        return chosen;
    // The dialog has asked only about the name as it was typed.
    chosen += levelFileSuffix;
    if (!QFileInfo::exists(chosen))
        return chosen;
    Question question(m_dialogParent,
                      tr("%1 already exists.").arg(QDir::toNativeSeparators(chosen)),
                      tr("Replace it?"), QMessageBox::Yes | QMessageBox::No);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes ? chosen : QString();
}

void LevelFiles::keepUnsavedWork()
{
    m_keeping.stop();
    if (m_document.isModified())
        m_recovery.keep({m_document.level(), m_origin});
    else
        m_recovery.discard();
}

} // namespace coil
