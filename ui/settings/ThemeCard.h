#pragma once

#include "ui/style/Theme.h"

#include <QRadioButton>

namespace coil {

/// A radio button that shows a scrap of a board in a theme's colours.
class ThemeCard : public QRadioButton {
    Q_OBJECT

public:
    explicit ThemeCard(Theme shown, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScrap(QPainter& painter) const;

    Theme m_shown;
};

} // namespace coil
