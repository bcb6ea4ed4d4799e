#pragma once

#include "core/game/Replay.h"

#include <QString>

namespace coil {

/// Each includes the ones before it.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold};

/// What a win must beat. Any win is worth bronze.
struct Pars {
    GameTime silverTime = 0;
    GameTime goldTime = 0;
    std::int64_t goldScore = 0; ///< 0 where there are no bonuses, as all wins then score alike.

    /// Eases the autopilot's time for people.
    static Pars of(const Rules& rules, int pilotSeconds);

    Medal medalFor(const GameResult& result) const;

    /// In a few characters, such as "1:25".
    QString shortText(Medal medal) const;
    /// Such as "Silver: win within 1:25".
    QString text(Medal medal) const;
};

/// Such as "Silver medal".
QString medalText(Medal medal);

} // namespace coil
