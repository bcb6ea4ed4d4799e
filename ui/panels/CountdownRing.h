#pragma once

#include "ui/style/Theme.h"

#include <QWidget>

namespace coil {

/// A ring that empties, around a short text.
class CountdownRing : public QWidget {
    Q_OBJECT

public:
    explicit CountdownRing(QWidget* parent = nullptr);

    void showShare(double share, const QString& text, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_degrees = 0;
    QString m_text;
    Tone m_tone = Tone::Muted;
};

} // namespace coil
