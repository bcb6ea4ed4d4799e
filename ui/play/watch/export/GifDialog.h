#pragma once

#include "ui/play/watch/export/GifExport.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace coil {

class RateBox;
class ScrubBar;
class ToneLabel;

/// Chooses a stretch of a replay and exports it, showing the progress. Closing it cancels.
class GifDialog : public QDialog {
    Q_OBJECT

public:
    /// Proposes the seconds that follow `step`, or near the end the last ones.
    GifDialog(TimelinePtr timeline, std::int64_t step, double rate, QWidget* parent);

    GifOptions options() const;
    void exportTo(const QString& path);

    void done(int result) override;

signals:
    void saved(const QString& path);

private:
    QWidget* makeForm();
    void proposeStretch(std::int64_t step);
    void showMoment(int step);
    void showSummary();
    void askForPath();
    void addFrame();
    void setExporting(bool isExporting);

    TimelinePtr m_timeline;
    QLabel* m_preview;
    ScrubBar* m_from;
    ScrubBar* m_to;
    RateBox* m_rate;
    QComboBox* m_size;
    QComboBox* m_frameRate;
    QWidget* m_form;
    ToneLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_export = nullptr;
    QTimer m_idle;
    std::optional<GifExport> m_gif;
    QString m_path;
};

} // namespace coil
