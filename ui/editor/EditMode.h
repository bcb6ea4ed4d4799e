#pragma once

#include "ui/editor/EditActions.h"
#include "ui/editor/canvas/Canvas.h"
#include "ui/editor/document/LevelChecker.h"
#include "ui/editor/document/LevelDocument.h"
#include "ui/editor/files/LevelFiles.h"
#include "ui/editor/tools/Pen.h"
#include "ui/play/Mode.h"
#include "ui/style/Theme.h"

namespace coil {

/// Editing a level on the main board. The document and its history outlive the mode's turn on the
/// stage, so a test run loses nothing.
class EditMode : public Mode {
    Q_OBJECT

public:
    explicit EditMode(Stage& stage, QObject* parent = nullptr);

    LevelDocument& document() { return m_document; }
    const LevelChecker& checker() const { return m_checker; }
    Pen& pen() { return m_pen; }
    LevelFiles& files() { return m_files; }
    const EditActions& actions() const { return m_actions; }

    /// Puts the cursor on a cell and brings it into view.
    void goTo(Point cell);
    /// Under the board, until the level or the tool changes.
    void say(const QString& message, Tone tone);

    void announceState() override;
    bool claimsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    bool mayClose() override;

signals:
    void trialRequested(const coil::CoursePtr& course);
    void proofRequested(const coil::CoursePtr& course);

protected:
    void enter() override;
    void leave() override;

private:
    /// Null, having said why, if the level cannot be played.
    CoursePtr playableCourse();
    void showTitle();
    void showFigures();

    LevelDocument m_document;
    LevelChecker m_checker;
    Pen m_pen;
    LevelFiles m_files;
    EditActions m_actions;
    std::unique_ptr<Canvas> m_canvas;
    std::optional<Canvas::Zoom> m_zoom; ///< Kept while another mode has the stage.
};

} // namespace coil
