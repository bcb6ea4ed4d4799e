#include "ui/editor/EditActions.h"

#include "core/formats/Tr.h"
#include "ui/editor/canvas/CanvasInput.h"
#include "ui/editor/dialogs/GenerateDialog.h"
#include "ui/editor/dialogs/ResizeDialog.h"
#include "ui/editor/document/LevelDocument.h"
#include "ui/editor/document/MapPieces.h"
#include "ui/editor/files/LevelFiles.h"
#include "ui/editor/tools/LevelClipboard.h"
#include "ui/editor/tools/Pen.h"
#include "ui/play/Mode.h"
#include "ui/play/Stage.h"

#include <QActionGroup>

namespace coil {

template <typename Dialog>
void EditActions::replaceThroughDialog()
{
    Dialog dialog(m_document.level(), &m_stage);
    if (dialog.exec() == QDialog::Accepted)
        m_document.replaceLevel(dialog.level(), dialog.windowTitle());
}

EditActions::EditActions(Mode& mode, Stage& stage, LevelDocument& document, Pen& pen,
                         LevelFiles& files)
    : m_mode(mode)
    , m_stage(stage)
    , m_document(document)
    , m_pen(pen)
{
    tryIt = add("try", tr("&Try it"), Qt::Key_F5, "play");
    prove = add("prove", tr("Pro&ve it"), Qt::Key_F6, "autopilot");
    close = add("close", tr("&Close editor"), Qt::CTRL | Qt::Key_W, "close");
    saving = {add("save", tr("&Save"), QKeySequence::Save, "save", [&files] { files.save(); }),
              add("saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, {},
                  [&files] { files.saveAs(); })};
    wholeMap = {add("resize", tr("Resi&ze…"), Qt::CTRL | Qt::Key_R, "resize",
                    [this] { replaceThroughDialog<ResizeDialog>(); }),
                add("generate", tr("&Generate…"), Qt::Key_G, "generate",
                    [this] { replaceThroughDialog<GenerateDialog>(); })};
    addHistory();
    addClipboard();
    addTools();
    addToolOptions();
    addTransforms();
    addZooming();
}

QAction* EditActions::add(const QString& id, const QString& text, const QKeySequence& shortcut,
                          const QString& icon, const std::function<void()>& act)
{
    QAction* action = m_mode.addAction("edit." + id, text, shortcut, icon);
    const auto nameKey = [action] {
        const QString name = action->iconText();
        action->setToolTip(
            action->shortcut().isEmpty() ? name : tr("%1 (%2)").arg(name, keyNameOf(*action)));
    };
    nameKey();
    connect(action, &QAction::changed, this, nameKey);
    if (act)
        connect(action, &QAction::triggered, this, act);
    return action;
}

void EditActions::addHistory()
{
    QUndoStack& stack = m_document.undoStack();
    QAction* undo =
        add("undo", tr("&Undo"), QKeySequence::Undo, "undo", [&stack] { stack.undo(); });
    QAction* redo = add("redo", tr("&Redo"), {}, "redo", [&stack] { stack.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    history = {undo, redo};
    for (QAction* action : std::as_const(history)) {
        action->setAutoRepeat(true);
        action->setEnabled(false);
    }
    connect(&stack, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&stack, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    connect(&stack, &QUndoStack::undoTextChanged, undo, [undo](const QString& text) {
        undo->setText(text.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(text));
    });
    connect(&stack, &QUndoStack::redoTextChanged, redo, [redo](const QString& text) {
        redo->setText(text.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(text));
    });
}

void EditActions::addClipboard()
{
    QAction* cut = add("cut", tr("Cu&t"), QKeySequence::Cut, {}, [this] {
        copy();
        m_pen.selection().erase(tr("Cut"));
    });
    cut->setEnabled(false);
    connect(&m_document, &LevelDocument::selectionChanged, cut,
            [this, cut] { cut->setEnabled(!m_document.selection().isEmpty()); });
    clipboard = {
        cut,
        add("copy", tr("&Copy"), QKeySequence::Copy, {}, [this] { copy(); }),
        add("paste", tr("&Paste"), QKeySequence::Paste, {}, [this] { paste(); }),
        add("delete", tr("&Delete"), QKeySequence::Delete, {}, [this] { erase(); }),
        add("selectAll", tr("Select &all"), QKeySequence::SelectAll, {},
            [this] {
                m_pen.setTool(Tool::Id::Select);
                m_document.select(boundsOf(m_document.level().map));
            }),
    };
    wholeLevelClipboard = {
        add("copyLevel", tr("Copy &level as text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, {},
            [this] { copyWholeLevel(); }),
        add("pasteLevel", tr("Paste level &from text"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, {},
            [this] { pasteWholeLevel(); }),
    };
}

void EditActions::addTools()
{
    auto* group = new QActionGroup(this);
    for (const Tool& tool : allTools()) {
        QAction* action = add(tool.name, Tr::tr(tool.label), tool.key, tool.name,
                              [this, &tool] { m_pen.setTool(tool.id); });
        action->setCheckable(true);
        action->setActionGroup(group);
        tools << action;
    }
    const auto checkCurrent = [this] {
        tools[static_cast<int>(m_pen.tool().id)]->setChecked(true);
    };
    connect(&m_pen, &Pen::toolChanged, this, checkCurrent);
    checkCurrent();
}

void EditActions::addToolOptions()
{
    const auto mirror = [this](Qt::Orientation axis) {
        return [this, axis] { m_pen.setMirror(m_pen.mirror() ^ axis); };
    };
    filled = add("filled", tr("Filled shapes"), Qt::Key_I, "filled");
    connect(filled, &QAction::toggled, &m_pen, &Pen::setFilled);
    mirrors = {
        add("mirrorAcross", tr("Mirror left-right"), Qt::Key_H, "mirror-across",
            mirror(Qt::Horizontal)),
        add("mirrorDown", tr("Mirror top-bottom"), Qt::Key_V, "mirror-down", mirror(Qt::Vertical))};
    for (QAction* action : mirrors + QList{filled})
        action->setCheckable(true);
}

void EditActions::addTransforms()
{
    Selection& selection = m_pen.selection();
    transforms = {
        add("flipAcross", tr("Flip left-right"), Qt::Key_X, "flip-across",
            [&selection] { selection.flip(Qt::Horizontal); }),
        add("flipDown", tr("Flip top-bottom"), Qt::Key_Y, "flip-down",
            [&selection] { selection.flip(Qt::Vertical); }),
        add("rotateLeft", tr("Rotate left"), Qt::SHIFT | Qt::Key_Z, "rotate-left",
            [&selection] { selection.rotate(3); }),
        add("rotateRight", tr("Rotate right"), Qt::Key_Z, "rotate-right",
            [&selection] { selection.rotate(1); }),
    };
}

void EditActions::addZooming()
{
    BoardView& view = m_stage.view();
    const auto zoom = [this, &view](double factor) {
        return [this, &view, factor] {
            view.zoomBy(factor, m_pen.isShown() ? view.viewportCentreOf(m_pen.position())
                                                : QRectF(view.viewport()->rect()).center());
        };
    };
    zooming = {
        add("zoomIn", tr("Zoom &in"), {}, "zoom-in", zoom(CanvasInput::zoomStep)),
        add("zoomOut", tr("Zoom &out"), QKeySequence::ZoomOut, "zoom-out",
            zoom(1 / CanvasInput::zoomStep)),
        add("fit", tr("&Fit the board"), Qt::CTRL | Qt::Key_0, "fit", [&view] { view.fit(); })};
    zooming.first()->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    for (QAction* action : std::as_const(zooming))
        action->setAutoRepeat(true);
}

void EditActions::copy()
{
    if (m_document.selection().isEmpty())
        copyWholeLevel();
    else
        copyTiles(m_pen.selection().tiles());
}

void EditActions::copyWholeLevel()
{
    copyLevel(m_document.level());
    emit said(tr("The level is on the clipboard as text"), Tone::Good);
}

void EditActions::paste()
{
    const std::optional<Map> tiles = tilesOnClipboard();
    if (!tiles)
        return pasteWholeLevel();
    m_pen.setTool(Tool::Id::Select);
    m_pen.selection().paste(*tiles, toQPoint(m_pen.position()));
}

void EditActions::pasteWholeLevel()
{
    if (const Result<Level> level = levelOnClipboard())
        m_document.replaceLevel(*level, tr("Paste level"));
    else
        emit said(tr("The clipboard holds no level: %1").arg(level.error().toString()),
                  Tone::Danger);
}

void EditActions::erase()
{
    if (!m_document.selection().isEmpty()) {
        m_pen.selection().erase(tr("Delete"));
    } else if (m_pen.isShown()) {
        const Stroke click{{m_pen.position()}, m_pen.mirror()};
        m_document.editMap(toolOf(Tool::Id::Eraser).applied(m_document.level().map, click),
                           tr("Delete"));
    }
}

} // namespace coil
