#include "ui/editor/EditMode.h"

#include "core/formats/GameText.h"
#include "core/formats/ProblemText.h"
#include "core/formats/Tr.h"
#include "ui/editor/document/MapPieces.h"
#include "ui/play/Stage.h"

#include <QKeyEvent>

namespace coil {

EditMode::EditMode(Stage& stage, QObject* parent)
    : Mode(stage, parent)
    , m_checker(m_document)
    , m_pen(m_document)
    , m_files(m_document, &stage)
    , m_actions(*this, stage, m_document, m_pen, m_files)
{
    connect(&m_document, &LevelDocument::changed, this, &EditMode::showTitle);
    connect(&m_document, &LevelDocument::modifiedChanged, this, &EditMode::showTitle);
    connect(&m_document, &LevelDocument::changed, this, &EditMode::announceState);
    connect(&m_document, &LevelDocument::mapReplaced, this, [this] { m_zoom.reset(); });
    connect(&m_files, &LevelFiles::originChanged, this, &EditMode::showTitle);
    connect(&m_files, &LevelFiles::opened, this, &Mode::activate);
    connect(&m_files, &LevelFiles::saved, this,
            [this](const QString& path) { say(tr("Saved %1").arg(path), Tone::Good); });
    connect(&m_files, &LevelFiles::warned, this,
            [&stage](const QString& text) { stage.notices().showNotice(text, Tone::Warning); });
    connect(&m_pen, &Pen::changed, this, &EditMode::showFigures);
    connect(&m_pen, &Pen::toolChanged, this, &EditMode::announceState);
    connect(&m_pen, &Pen::refused, this,
            [this](const QString& reason) { say(reason, Tone::Warning); });
    connect(&m_actions, &EditActions::said, this, &EditMode::say);
    connect(m_actions.tryIt, &QAction::triggered, this, [this] {
        if (const CoursePtr course = playableCourse())
            emit trialRequested(course);
    });
    connect(m_actions.prove, &QAction::triggered, this, [this] {
        if (const CoursePtr course = playableCourse())
            emit proofRequested(course);
    });
}

void EditMode::goTo(Point cell)
{
    if (m_canvas)
        m_canvas->goTo(cell);
}

bool EditMode::claimsKey(const QKeyEvent& event) const
{
    return event.key() == Qt::Key_Escape;
}

void EditMode::pressKey(const QKeyEvent& /*event*/)
{
    if (stage().hasFocus())
        m_pen.backOut();
    stage().activateWindow();
    stage().setFocus();
}

bool EditMode::mayClose()
{
    if (m_document.isModified())
        activate();
    return m_files.letGo();
}

void EditMode::enter()
{
    m_canvas = std::make_unique<Canvas>(stage().view(), m_document, m_pen, m_checker);
    if (m_zoom)
        m_canvas->setZoom(*m_zoom);
    stage().notices().hide();
    showTitle();
    showFigures();
    announceState();
}

void EditMode::leave()
{
    m_zoom = m_canvas->takeZoom();
    m_canvas.reset();
    stage().window()->setWindowModified(false);
    stage().window()->setWindowTitle({});
}

CoursePtr EditMode::playableCourse()
{
    Level level = m_document.level();
    level.name = m_files.title().toStdString();
    CoursePtr course = makeCourse(std::move(level));
    const std::vector<Problem> faults = findFaults(*course);
    if (faults.empty())
        return course;
    if (!faults.front().cells.empty())
        goTo(course->level.map.pointOf(faults.front().cells.front()));
    say(tr("Not playable yet: %1").arg(describe(faults.front())), Tone::Danger);
    return nullptr;
}

void EditMode::showTitle()
{
    if (!isActive())
        return;
    const QString rules = rulesSummary(m_document.level().rules);
    stage().hud().setTitle(m_files.title(),
                           m_document.isModified() ? tr("%1 · not saved").arg(rules) : rules);
    // Doubled, the placeholder for the unsaved mark stands for itself.
    stage().window()->setWindowTitle(m_files.title().replace("[*]", "[*][*]") + "[*]");
    stage().window()->setWindowModified(m_document.isModified());
}

void EditMode::showFigures()
{
    if (!isActive())
        return;
    const auto sizeText = [](QRect area) {
        return QString("%1×%2").arg(area.width()).arg(area.height());
    };
    const Map& map = m_document.level().map;
    const Point cell = m_pen.position();
    QList<Hud::Figure> figures;
    if (const QRect extent = m_pen.extent(); !extent.isEmpty())
        figures.append({tr("Span"), sizeText(extent), Tone::Info});
    figures.append({tr("Cell"), m_pen.isShown() && map.contains(cell)
                                    ? QString("%1, %2").arg(cell.x).arg(cell.y)
                                    : "–"});
    figures.append({tr("Size"), sizeText(boundsOf(map))});
    stage().hud().setFigures(figures);
}

void EditMode::announceState()
{
    if (!isActive())
        return;
    QString hint = Tr::tr(m_pen.tool().hint);
    if (m_pen.tool().id == Tool::Id::Select) {
        const QList<QAction*>& transforms = m_actions.transforms;
        hint = tr("%1 · %2 and %3 flip · %4 rotates")
                   .arg(hint, keyNameOf(*transforms[0]), keyNameOf(*transforms[1]),
                        keyNameOf(*transforms.last()));
    }
    stage().strip().setMessage({Tr::tr(m_pen.tool().label), hint});
}

void EditMode::say(const QString& message, Tone tone)
{
    if (isActive())
        stage().strip().setMessage({message, {}, tone});
}

} // namespace coil
