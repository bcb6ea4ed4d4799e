#include "core/formats/Arenas.h"

namespace coil {

QStringList arenaPaths()
{
    QStringList paths;
    for (const char* name : {"courtyard", "four-rooms", "pinwheel", "wormholes", "floodgates",
                             "archipelago", "boulevards", "light-cycles", "endless-trails"})
        paths << QString(":/arenas/%1.coil").arg(name);
    return paths;
}

} // namespace coil
