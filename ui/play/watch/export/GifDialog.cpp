#include "ui/play/watch/export/GifDialog.h"

#include "core/formats/GameText.h"
#include "ui/board/Thumbnail.h"
#include "ui/dialogs/SavePath.h"
#include "ui/play/watch/RateBox.h"
#include "ui/play/watch/ScrubBar.h"
#include "ui/style/ToneLabel.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace coil {
namespace {

constexpr QSize previewSize(480, 260);
constexpr int proposedMs = 10'000;
constexpr int longestMinutes = 5;

} // namespace

GifDialog::GifDialog(TimelinePtr timeline, std::int64_t step, double rate, QWidget* parent)
    : QDialog(parent)
    , m_timeline(std::move(timeline))
    , m_preview(new QLabel)
    , m_from(new ScrubBar)
    , m_to(new ScrubBar)
    , m_rate(new RateBox)
    , m_size(new QComboBox)
    , m_frameRate(new QComboBox)
    , m_form(makeForm())
    , m_summary(new ToneLabel)
    , m_progress(new QProgressBar)
{
    setWindowTitle(tr("Export an animated GIF"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAccessibleName(tr("Preview"));
    m_summary->setWordWrap(true);
    m_progress->setAccessibleName(tr("Frames exported"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(10);
    column->addWidget(m_preview);
    column->addWidget(m_form);
    column->addWidget(m_summary);
    column->addWidget(m_progress);
    column->addWidget(buttons);

    m_rate->setRate(rate);
    proposeStretch(step);
    showMoment(m_from->value());
    setExporting(false);

    // Either end pushes the other along.
    connect(m_from, &QSlider::valueChanged, this, [this](int from) {
        m_to->setValue(std::max(from, m_to->value()));
        showMoment(from);
    });
    connect(m_to, &QSlider::valueChanged, this, [this](int to) {
        m_from->setValue(std::min(to, m_from->value()));
        showMoment(to);
    });
    connect(m_rate, &QComboBox::currentIndexChanged, this, &GifDialog::showSummary);
    connect(buttons, &QDialogButtonBox::accepted, this, &GifDialog::askForPath);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_idle, &QTimer::timeout, this, &GifDialog::addFrame);
}

GifOptions GifDialog::options() const
{
    return {m_from->value(), m_to->value(), m_rate->rate(), m_size->currentData().toInt(),
            m_frameRate->currentData().toInt()};
}

void GifDialog::exportTo(const QString& path)
{
    m_path = path;
    m_gif.emplace(m_timeline, options());
    m_progress->setRange(0, m_gif->frameCount());
    m_progress->setValue(0);
    setExporting(true);
}

void GifDialog::done(int result)
{
    m_idle.stop();
    QDialog::done(result);
}

QWidget* GifDialog::makeForm()
{
    m_size->addItem(tr("Small"), 480);
    m_size->addItem(tr("Medium"), GifOptions().longerSide);
    m_size->addItem(tr("Large"), 1080);
    m_size->setCurrentIndex(1);
    m_size->setAccessibleName(tr("Size of the picture"));
    for (const int frameMs : {GifOptions().frameMs, 20})
        m_frameRate->addItem(tr("%L1 frames a second").arg(1000 / frameMs), frameMs);
    m_frameRate->setAccessibleName(tr("Frames a second"));
    auto* picture = new QHBoxLayout;
    picture->addWidget(m_size, 1);
    picture->addWidget(m_frameRate, 1);

    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    for (const auto& [label, bar] : {std::pair(tr("&From"), m_from), std::pair(tr("&To"), m_to)}) {
        bar->setTimeline(m_timeline);
        auto* name = new QLabel(label);
        name->setBuddy(bar);
        name->setMinimumHeight(bar->sizeHint().height());
        rows->addRow(name, bar);
    }
    rows->addRow(tr("&Speed"), m_rate);
    rows->addRow(tr("Picture"), picture);
    return form;
}

void GifDialog::proposeStretch(std::int64_t step)
{
    const auto length = GameTime(proposedMs * m_rate->rate());
    const GameTime end =
        std::min(m_timeline->gameAt(step).board().time() + length, m_timeline->result().time);
    m_from->setValue(int(m_timeline->stepAt(end - length)));
    m_to->setValue(int(m_timeline->stepAt(end)));
}

void GifDialog::showMoment(int step)
{
    m_preview->setPixmap(QPixmap::fromImage(
        thumbnailOf(m_timeline->gameAt(step).board(), previewSize, devicePixelRatio())));
    showSummary();
}

void GifDialog::showSummary()
{
    const GameTime from = m_timeline->gameAt(m_from->value()).board().time();
    const GameTime to = m_timeline->gameAt(m_to->value()).board().time();
    const auto lasts = GameTime(double(to - from) / m_rate->rate());
    const bool isTooLong = lasts > GameTime{longestMinutes} * 60'000;
    m_summary->setTone(isTooLong ? Tone::Warning : Tone::Muted);
    m_summary->setText(isTooLong
                           ? tr("That is over %n minute(s). Choose less, or a higher speed.",
                                nullptr, longestMinutes)
                           : tr("From %1 to %2. The animation lasts %3.")
                                 .arg(gameTimeText(from), gameTimeText(to), gameTimeText(lasts)));
    m_export->setEnabled(!isTooLong);
}

void GifDialog::askForPath()
{
    const QString path = askSavePath(*this, fileNameFor(m_timeline->replay()), "gif",
                                     tr("Animated GIF images (*.gif)"));
    if (!path.isEmpty())
        exportTo(path);
}

void GifDialog::addFrame()
{
    m_gif->addFrame();
    m_progress->setValue(m_gif->framesDone());
    if (!m_gif->isDone())
        return;
    setExporting(false);
    if (const std::optional<Error> error = m_gif->save(m_path)) {
        m_summary->setTone(Tone::Danger);
        m_summary->setText(error->toString());
        return;
    }
    emit saved(m_path);
    accept();
}

void GifDialog::setExporting(bool isExporting)
{
    m_form->setEnabled(!isExporting);
    m_progress->setVisible(isExporting);
    if (isExporting) {
        m_export->setEnabled(false);
        m_idle.start();
    } else {
        m_idle.stop();
        showSummary();
    }
}

} // namespace coil
