#pragma once

#include <QCoreApplication>

namespace coil {

/// `Tr::tr()` translates for code that is not in a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Coil)
};

} // namespace coil
