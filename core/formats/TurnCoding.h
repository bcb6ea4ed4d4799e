#pragma once

#include "core/game/Turns.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace coil {

/// Packs a game's turns by arithmetic coding: a bit or two a step for a snake that turns often,
/// and almost nothing for one that runs straight or is dead. Part of the file formats.
QByteArray packTurns(std::span<const Turns> turns, int seats);

/// Any bytes unpack to something, so only playing the turns can tell whether they are right.
std::vector<Turns> unpackTurns(const QByteArray& packed, std::int64_t steps, int seats);

} // namespace coil
