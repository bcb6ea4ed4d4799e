#pragma once

#include "ui/style/Theme.h"

#include <QLabel>

namespace coil {

/// A label of plain text whose colour follows the theme.
class ToneLabel : public QLabel {
    Q_OBJECT

public:
    explicit ToneLabel(const QString& text = {}, Tone tone = Tone::Muted,
                       QWidget* parent = nullptr);

    void setTone(Tone tone);

private:
    void recolor();

    Tone m_tone;
};

} // namespace coil
