#pragma once

class QWidget;

namespace coil {

void showAbout(QWidget& parent);

} // namespace coil
