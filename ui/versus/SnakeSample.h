#pragma once

#include <QPixmap>

namespace coil {

/// A short snake with a seat's colour and pattern, `height` logical pixels high.
QPixmap snakeSample(int seat, int height, double pixelRatio);

} // namespace coil
