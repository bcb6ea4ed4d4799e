#pragma once

#include "ui/editor/document/Prover.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace coil {

class LevelDocument;

/// Runs "Prove it" and shows its progress, then its result for as long as that holds. It is
/// hidden otherwise.
class ProofBox : public QWidget {
    Q_OBJECT

public:
    explicit ProofBox(const LevelDocument& document, QWidget* parent = nullptr);

    /// The document's level, which must be playable.
    void prove(const CoursePtr& course);

signals:
    void watchRequested(const coil::Replay& replay);

private:
    void setRunning(bool isRunning);
    void report(const Proof& proof);
    void dismiss();

    Prover m_prover;
    CoursePtr m_course;
    Replay m_typical;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QLabel* m_verdict;
    QPushButton* m_watch;
};

} // namespace coil
