#include "ui/settings/GeneralPage.h"

#include "ui/settings/ThemeCard.h"
#include "ui/sound/Sounds.h"
#include "ui/style/Appearance.h"
#include "ui/style/ToneLabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace coil {

GeneralPage::GeneralPage(Sounds& sounds, QWidget* parent)
    : QWidget(parent)
    , m_languages(new QComboBox)
{
    auto* column = new QVBoxLayout(this);
    const auto addHeading = [column](const QString& text) {
        auto* heading = new ToneLabel(text, Tone::Plain);
        heading->setFont(scaledFont(1, QFont::Bold));
        column->addSpacing(column->isEmpty() ? 4 : 14);
        column->addWidget(heading);
    };
    const auto addNote = [column](const QString& text) {
        auto* note = new ToneLabel(text);
        note->setWordWrap(true);
        column->addWidget(note);
    };

    addHeading(tr("Theme"));
    column->addLayout(makeThemeCards());
    addHeading(tr("Motion"));
    column->addWidget(makeMotionBox());
    addNote(tr("Only the snakes move: no confetti, pulses or spinning rings."));
    addHeading(tr("Sound"));
    column->addLayout(makeSoundRow(sounds));
    addHeading(tr("Language"));
    column->addWidget(m_languages, 0, Qt::AlignLeft);
    column->addStretch();
    fillLanguages();
}

void GeneralPage::focusLanguage()
{
    m_languages->setFocus();
}

QLayout* GeneralPage::makeThemeCards()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    for (const QString& id : Theme::ids()) {
        auto* card = new ThemeCard(Theme::load(id));
        card->setChecked(id == theme().id);
        // Qt moves the Tab stop along with the choice, but does not start it there.
        if (!card->isChecked())
            card->setFocusPolicy(Qt::ClickFocus);
        row->addWidget(card, 1);
        connect(card, &ThemeCard::clicked, this, [id] {
            Appearance::instance().setTheme(Theme::load(id));
            Appearance::instance().save();
        });
    }
    return row;
}

QWidget* GeneralPage::makeMotionBox()
{
    auto* box = new QCheckBox(tr("&Reduce motion"));
    box->setObjectName("reduceMotion");
    box->setChecked(Appearance::instance().isMotionReduced());
    connect(box, &QCheckBox::toggled, this, [](bool isReduced) {
        Appearance::instance().setMotionReduced(isReduced);
        Appearance::instance().save();
    });
    return box;
}

QLayout* GeneralPage::makeSoundRow(Sounds& sounds)
{
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setAccessibleName(tr("Volume"));
    volume->setRange(0, Sounds::fullVolume);
    volume->setSingleStep(5);
    volume->setValue(sounds.volume());
    auto* percent = new ToneLabel;
    const auto percentText = [](int value) { return tr("%1%").arg(value); };
    percent->setText(percentText(sounds.volume()));
    percent->setMinimumWidth(fontMetrics().horizontalAdvance(percentText(Sounds::fullVolume)) + 16);
    auto* mute = new QCheckBox(tr("&Mute"));
    mute->setObjectName("mute");
    mute->setChecked(sounds.isMuted());

    const auto playSample = [&sounds] { sounds.play(Sound::Eat); };
    connect(volume, &QSlider::sliderReleased, this, playSample);
    connect(volume, &QSlider::valueChanged, this, [=, &sounds](int value) {
        percent->setText(percentText(value));
        sounds.setVolume(value);
        sounds.setMuted(false);
        if (!volume->isSliderDown())
            playSample();
    });
    connect(mute, &QCheckBox::toggled, &sounds, &Sounds::setMuted);
    connect(&sounds, &Sounds::mutedChanged, mute, &QCheckBox::setChecked);

    auto* row = new QHBoxLayout;
    row->addWidget(volume, 1);
    row->addWidget(percent);
    row->addWidget(mute, 1);
    return row;
}

void GeneralPage::fillLanguages()
{
    m_languages->setAccessibleName(tr("Language"));
    m_languages->addItem(tr("As the system (%1)").arg(Language::ofSystem().name()));
    for (const Language& language : Language::all())
        m_languages->addItem(language.name(), language.code);
    if (const std::optional<Language> chosen = Language::chosen())
        m_languages->setCurrentIndex(m_languages->findData(chosen->code));
    connect(m_languages, &QComboBox::activated, this, [this] {
        const QString code = m_languages->currentData().toString();
        emit languageRequested(code.isEmpty() ? std::nullopt : std::optional(Language{code}));
    });
}

} // namespace coil
