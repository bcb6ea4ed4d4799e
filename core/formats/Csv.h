#pragma once

#include <QVariantList>

namespace coil {

/// One line of CSV in UTF-8, without its line end. Text that a spreadsheet would run as a
/// formula gets an apostrophe in front.
QByteArray csvLine(const QVariantList& cells);

} // namespace coil
