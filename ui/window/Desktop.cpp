#include "ui/window/Desktop.h"

#include "core/formats/BuiltInLevels.h"
#include "core/formats/LevelFile.h"
#include "core/formats/ReplayFile.h"
#include "ui/window/wiring/Wiring.h"

#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace coil {
namespace {

constexpr const char* lastLevelSetting = "play/level";

} // namespace

Desktop::Desktop(const Clock& clock)
    : m_play(m_window.stage(), clock)
    , m_saver(m_play, m_library, clock)
    , m_watch(m_window.stage(), clock)
{
    m_window.modes().add(m_play);
    connect(&m_window, &MainWindow::fileDropped, this, &Desktop::open);

    wirePlay(*this);
    QAction& browse = wireLevels(*this);
    wirePilot(*this);
    wireCampaign(*this);
    wireScores(*this);
    wireWatch(*this);
    wireDaily(*this);
    wireReplays(*this);
    wireStatistics(*this);
    wireVersus(*this);
    wireEditor(*this, browse);
    wireView(*this);
    wireSound(*this);
    wireSettings(*this);
    wireHelp(*this);

    QMenu& gameMenu = m_window.menu(MainWindow::Menu::Game);
    gameMenu.addSeparator();
    QAction* quit = makeAction(m_window, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
    quit->setMenuRole(QAction::QuitRole);
    connect(quit, &QAction::triggered, &m_window, &QWidget::close);
    gameMenu.addAction(quit);
    wireKeys(*this);
    m_window.restoreLayout();
}

Desktop::~Desktop()
{
    // The panels refer to the modes, and hiding the window tells the active one.
    m_window.hide();
    m_window.deleteDocks();
}

QString Desktop::lastLevel()
{
    return QSettings().value(lastLevelSetting).toString();
}

void Desktop::start(const QString& pathOrName)
{
    if (!pathOrName.isEmpty() && open(pathOrName)) {
        m_saver.recover();
    } else {
        const Result<CoursePtr> last = loadCourse(lastLevel());
        const CoursePtr usual = last ? *last : *loadCourse(builtInLevelPath(firstLevelName));
        if (!m_saver.recoverAndResume(usual) && !resumeMatch(*this))
            m_play.play({usual});
    }
    m_window.present();
}

bool Desktop::open(const QString& pathOrName)
{
    if (isReplayPath(pathOrName)) {
        m_watch.watchFile(pathOrName);
        return false;
    }
    if (m_edit.isActive() && isLevelFile(pathOrName))
        return m_edit.files().open(pathOrName);
    NoticeBar& notices = m_window.stage().notices();
    const Result<ParsedLevel> parsed = loadLevel(pathOrName);
    const Result<CoursePtr> course = playableCourse(parsed);
    if (!course) {
        notices.showNotice(course.error().toString());
        if (parsed)
            notices.offer(tr("Open in the editor"),
                          [this, pathOrName] { m_edit.files().open(pathOrName); });
        return false;
    }
    notices.hide();
    if (!parsed->warnings.isEmpty())
        notices.showNotice(parsed->warnings.join('\n'), Tone::Warning);
    const QFileInfo file(pathOrName);
    QSettings().setValue(lastLevelSetting, file.isFile() ? file.absoluteFilePath() : pathOrName);
    m_play.play({*course});
    return true;
}

} // namespace coil
