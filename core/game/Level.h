#pragma once

#include "core/game/Map.h"
#include "core/game/Rules.h"

#include <string>

namespace coil {

inline constexpr int maxSnakes = 6;

/// A `;` line of a level file, kept so that saving does not lose it.
struct Comment {
    static constexpr std::string_view aboveMap = "map";
    static constexpr std::string_view atEnd = "end";

    std::string anchor; ///< The key that it stands above, `aboveMap` or `atEnd`.
    std::string text;   ///< All that follows the semicolon.

    friend bool operator==(const Comment&, const Comment&) = default;
};

/// A level as it is written, playable or not. Text is UTF-8.
struct Level {
    std::string name;
    std::string author;
    Rules rules;
    Map map;
    std::vector<Comment> comments;

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace coil
