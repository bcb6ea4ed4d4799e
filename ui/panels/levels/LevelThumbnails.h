#pragma once

#include "core/library/LevelEntry.h"

#include <QCache>
#include <QImage>
#include <QObject>
#include <QTimer>

namespace coil {

/// Pictures of the levels that are in view, made one at a time between other events.
class LevelThumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{180, 116};

    explicit LevelThumbnails(QObject* parent = nullptr);

    /// Null until it is made, which asking for it brings about.
    QImage pictureOf(const LevelEntry& entry, double pixelRatio);

signals:
    void pictureMade(const QString& path);

private:
    struct Order {
        QString key;
        QString path;
        double pixelRatio;
    };

    void makeNext();

    QCache<QString, QImage> m_pictures;
    QList<Order> m_orders;
    QTimer m_idle;
};

} // namespace coil
