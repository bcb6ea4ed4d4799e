#pragma once

#include <QIcon>

namespace coil {

/// A line drawing from resources/icons, in the colour that the theme gives text whenever it is
/// painted. The file is read when the icon is first shown.
QIcon themedIcon(const QString& name);

} // namespace coil
