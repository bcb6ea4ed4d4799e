#include "ui/panels/levels/LevelThumbnails.h"

#include "core/formats/LevelFile.h"
#include "ui/board/Thumbnail.h"
#include "ui/style/Appearance.h"

namespace coil {
namespace {

/// More than the largest screen shows at once.
constexpr int mostThumbnails = 250;

} // namespace

LevelThumbnails::LevelThumbnails(QObject* parent)
    : QObject(parent)
    , m_pictures(mostThumbnails)
{
    connect(&m_idle, &QTimer::timeout, this, &LevelThumbnails::makeNext);
}

QImage LevelThumbnails::pictureOf(const LevelEntry& entry, double pixelRatio)
{
    if (entry.fingerprint.isEmpty())
        return {};
    const QString key = QString("%1 %2 %3").arg(entry.fingerprint, theme().id).arg(pixelRatio);
    if (const QImage* picture = m_pictures.object(key))
        return *picture;
    // The latest order goes first: after a fast scroll, the earlier ones are out of sight.
    m_orders.removeIf([&](const Order& order) { return order.path == entry.path; });
    m_orders.append({key, entry.path, pixelRatio});
    if (m_orders.size() > mostThumbnails)
        m_orders.removeFirst();
    m_idle.start();
    return {};
}

void LevelThumbnails::makeNext()
{
    const Order order = m_orders.takeLast();
    if (m_orders.isEmpty())
        m_idle.stop();
    if (!m_pictures.contains(order.key)) {
        const Result<ParsedLevel> parsed = loadLevel(order.path);
        if (!parsed)
            return;
        m_pictures.insert(order.key,
                          new QImage(thumbnailOf(parsed->level, size, order.pixelRatio)));
    }
    emit pictureMade(order.path);
}

} // namespace coil
