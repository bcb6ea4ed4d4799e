#include "ui/style/ToneLabel.h"

#include "ui/style/Appearance.h"

namespace coil {

ToneLabel::ToneLabel(const QString& text, Tone tone, QWidget* parent)
    : QLabel(parent)
    , m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    recolor();
    connect(&Appearance::instance(), &Appearance::changed, this, &ToneLabel::recolor);
}

void ToneLabel::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        recolor();
}

void ToneLabel::recolor()
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, theme().colorOf(m_tone));
    setPalette(colors);
}

} // namespace coil
