#include "core/session/BackgroundPool.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace coil {

QThreadPool* backgroundPool()
{
    static QThreadPool* const pool = [] {
        constexpr int moreThanEverRunAtOnce = 32;
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(moreThanEverRunAtOnce);
        return made;
    }();
    return pool;
}

} // namespace coil
