#pragma once

#include <QWidget>

namespace coil {

/// A picture of some figures that says what will appear while it has none. The figures are also
/// there in words: under the mouse, and for a screen reader.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// One for each part of the picture.
    const QStringList& readings() const { return m_readings; }

protected:
    Chart(const QString& name, QString emptyText);

    /// With no readings, the chart is empty and small.
    void setReadings(const QStringList& readings, int height);

    virtual void paintChart(QPainter& painter) = 0;
    /// Any number that is no reading's stands for none.
    virtual qsizetype readingAt(QPointF point) const = 0;

    static QFont labelFont();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
    QStringList m_readings;
};

/// A chart whose parts stand side by side, over a scale that starts at zero.
class ScaledChart : public Chart {
    Q_OBJECT

protected:
    using Chart::Chart;

    void setSeries(const QStringList& readings, qint64 highest);

    QRectF plot() const;
    /// The whole height of the plot, and the width of one part.
    QRectF slotOf(qsizetype part) const;
    double yOf(double value) const;

    void paintScale(QPainter& painter) const;
    /// Under the plot, as near to `x` as fits.
    void paintFootLabel(QPainter& painter, double x, const QString& text) const;

    qsizetype readingAt(QPointF point) const override;

private:
    qint64 m_gridStep = 1;
    qint64 m_top = 1;
};

} // namespace coil
