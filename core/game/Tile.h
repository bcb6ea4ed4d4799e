#pragma once

#include "core/game/Direction.h"

#include <string_view>

namespace coil {

/// What a level's map holds in one cell, kept as the symbol that a level file shows.
class Tile {
public:
    static constexpr int portalLetters = 10;

    constexpr Tile() = default;

    static constexpr Tile floor() { return Tile('.'); }
    static constexpr Tile wall() { return Tile('#'); }
    static constexpr Tile food() { return Tile('*'); }
    static constexpr Tile start(Direction heading) { return Tile(arrows[indexOf(heading)]); }
    static constexpr Tile portal(int letter) { return Tile(static_cast<char>('A' + letter)); }
    static constexpr Tile portalExit(int letter) { return Tile(static_cast<char>('a' + letter)); }

    static constexpr std::optional<Tile> fromSymbol(char symbol)
    {
        const Tile tile(symbol);
        if (tile == floor() || tile.isWall() || tile.isFood() || tile.isStart() || tile.isPortal()
            || tile.isPortalExit())
            return tile;
        return std::nullopt;
    }

    constexpr char symbol() const { return m_symbol; }
    constexpr bool isWall() const { return *this == wall(); }
    constexpr bool isFood() const { return *this == food(); }
    constexpr bool isPortal() const { return isLetterFrom('A'); }
    constexpr bool isPortalExit() const { return isLetterFrom('a'); }
    constexpr bool isStart() const
    {
        return m_symbol == arrows[0] || m_symbol == arrows[1] || m_symbol == arrows[2]
               || m_symbol == arrows[3];
    }
    /// Whether a snake can lie here.
    constexpr bool isFloor() const { return !isWall() && !isPortal(); }

    /// Of a start.
    constexpr Direction heading() const { return static_cast<Direction>(arrows.find(m_symbol)); }
    /// Of a portal or its exit: 0 for A.
    constexpr int letter() const { return m_symbol - (isPortal() ? 'A' : 'a'); }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    static constexpr std::string_view arrows = "^>v<";

    constexpr explicit Tile(char symbol)
        : m_symbol(symbol)
    {
    }

    constexpr bool isLetterFrom(char first) const
    {
        return m_symbol >= first && m_symbol < first + portalLetters;
    }

    char m_symbol = '.';
};

} // namespace coil
