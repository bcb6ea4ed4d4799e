#pragma once

#include "core/formats/Result.h"
#include "core/game/Rules.h"

#include <QDateTime>
#include <QSize>

namespace coil {

/// What a list of levels knows of one file. It holds no map, so that a long list stays small.
struct LevelEntry {
    enum class State : std::uint8_t {
        Unread,
        Playable,
        Draft,  ///< It reads, but cannot be played.
        Broken, ///< It does not read.
    };

    QString path;
    QDateTime modified;
    qint64 bytes = 0;

    State state = State::Unread;
    QString name; ///< The file's, until it has been read.
    QString author;
    QString fingerprint;
    QSize size;
    Rules rules;
    int starts = 0;
    Error error; ///< Of a draft or a broken file.

    bool isSameFileAs(const LevelEntry& other) const
    {
        return path == other.path && modified == other.modified && bytes == other.bytes;
    }
};

/// The entry with all that its file says.
LevelEntry readLevelEntry(LevelEntry entry);

} // namespace coil
