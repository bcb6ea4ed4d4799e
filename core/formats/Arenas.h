#pragma once

#include <QStringList>

namespace coil {

/// The resources that hold the arenas for versus play, in menu order.
QStringList arenaPaths();

} // namespace coil
