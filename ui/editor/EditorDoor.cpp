#include "ui/editor/EditorDoor.h"

#include "core/formats/LevelFile.h"
#include "ui/editor/EditMode.h"
#include "ui/play/PlayMode.h"
#include "ui/play/Stage.h"

namespace coil {

EditorDoor::EditorDoor(Stage& stage, EditMode& edit, PlayMode& play, QString (*lastOpened)(),
                       QObject* parent)
    : QObject(parent)
    , m_stage(stage)
    , m_edit(edit)
    , m_play(play)
    , m_lastOpened(lastOpened)
    , m_editAction(makeAction(stage, "level.edit", tr("&Edit level"), Qt::CTRL | Qt::Key_E, "edit"))
    , m_newAction(makeAction(stage, "level.new", tr("&New level"), QKeySequence::New, "new"))
    , m_returnAction(
          makeAction(stage, "level.endTrial", tr("Back to e&ditor"), Qt::Key_Escape, "edit"))
{
    play.claimAction(*m_returnAction);
    play.addNarrator([this](Caption& caption) { narrate(caption); });
    connect(m_editAction, &QAction::triggered, this, &EditorDoor::editPlayedLevel);
    connect(m_newAction, &QAction::triggered, &edit.files(), &LevelFiles::create);
    connect(m_returnAction, &QAction::triggered, &edit, &Mode::activate);
    connect(edit.actions().close, &QAction::triggered, this, &EditorDoor::closeEditor);
    connect(&edit, &EditMode::trialRequested, this, &EditorDoor::tryOut);
    connect(&edit, &Mode::activeChanged, this, &EditorDoor::refreshActions);
    connect(&play, &Mode::activeChanged, this, &EditorDoor::refreshActions);
    connect(&play, &PlayMode::setupChanged, this, &EditorDoor::refreshActions);
    connect(&edit, &Mode::activationRequested, this, [this] { m_isEditorOpen = true; });
    connect(&play, &PlayMode::setupChanged, this, [this] { m_isEditorOpen = isOnTrial(); });
    refreshActions();
}

void EditorDoor::editPlayedLevel()
{
    if (m_isEditorOpen)
        return m_edit.activate();
    if (!m_edit.document().isModified())
        return openPlayedLevel();
    m_edit.activate();
    m_stage.notices().showNotice(tr("This is your unsaved work."), Tone::Info);
    m_stage.notices().offer(tr("Edit the level just played"), [this] { openPlayedLevel(); });
}

void EditorDoor::openPlayedLevel()
{
    const CoursePtr& course = m_play.setup().course;
    const Result<ParsedLevel> opened = loadLevel(m_lastOpened());
    if (isOnTrial())
        m_edit.activate();
    else if (opened && opened->level == course->level)
        m_edit.files().open(m_lastOpened());
    else
        m_edit.files().duplicate(course->level);
}

void EditorDoor::tryOut(const CoursePtr& course)
{
    m_play.play({.course = course, .takesChoices = false, .isKept = false});
}

void EditorDoor::narrate(Caption& caption) const
{
    if (!isOnTrial() || m_play.model().isUnderWay())
        return;
    if (m_play.model().state() == GameModel::State::Ready && !m_play.setup().ghost)
        caption.headline = tr("Test run");
    caption.detail = tr("%1 · %2 to edit").arg(caption.detail, keyNameOf(*m_returnAction));
}

void EditorDoor::closeEditor()
{
    if (!m_edit.files().letGo())
        return;
    m_isEditorOpen = false;
    const Result<CoursePtr> saved = loadCourse(m_edit.files().path());
    if (saved && (*saved)->level != m_play.keptSetup().course->level)
        emit playRequested(m_edit.files().path());
    else
        m_play.endTrials();
}

bool EditorDoor::isOnTrial() const
{
    return !m_play.setup().isKept;
}

void EditorDoor::refreshActions()
{
    m_returnAction->setVisible(m_play.isActive() && isOnTrial());
    m_editAction->setVisible(!m_edit.isActive() && !m_returnAction->isVisible());
}

} // namespace coil
