#pragma once

#include "ui/style/Theme.h"

#include <QWidget>

namespace coil {

/// The heads-up display above the board: a title on the left, and figures on the right.
class Hud : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString label;
        QString value;
        Tone tone = Tone::Plain;
        std::optional<int> seat; ///< Shows it in that snake's colour.

        friend bool operator==(const Figure&, const Figure&) = default;
    };

    explicit Hud(QWidget* parent = nullptr);

    void setTitle(const QString& title, const QString& subtitle);
    void setFigures(const QList<Figure>& figures);

    const QString& title() const { return m_title; }
    const QList<Figure>& figures() const { return m_figures; }

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void layOutFigures();
    void paintFigure(QPainter& painter, const Figure& figure, const QRect& rect) const;
    void paintTitle(QPainter& painter, const QRect& rect) const;

    QString m_title;
    QString m_subtitle;
    QList<Figure> m_figures;
    QList<QRect> m_figureRects;
};

} // namespace coil
