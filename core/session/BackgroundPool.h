#pragma once

class QThreadPool;

namespace coil {

/// For single jobs that own all that they touch, so that nobody need wait for one. A job never
/// queues here behind a slow one. Qt's global pool will not do, because painting waits for it.
QThreadPool* backgroundPool();

} // namespace coil
