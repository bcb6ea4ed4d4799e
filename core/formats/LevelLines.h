#pragma once

#include "core/formats/Result.h"

#include <vector>

namespace coil {

/// A line of a level file that says something, sorted by what it looks like.
struct LevelLine {
    enum class Kind : std::uint8_t { Comment, Title, Setting, KeyWithoutColon, Row };

    Kind kind = Kind::Row;
    Place place;      ///< Of its first character that is not white space.
    QStringView text; ///< Trimmed.
    bool blankFollows = false;

    /// Of a setting: in lower case, with hyphens between its words.
    QString key() const;
    QString value() const;
    Place valuePlace() const;
};

/// Without blank lines and a chat's code fence. The lines point into `text`.
std::vector<LevelLine> splitLevelLines(QStringView text);

/// The keys that are not rules.
const QStringList& headerKeys();

/// White space, and the invisible characters that come along when text is copied.
bool isBlank(QChar character);

/// The ASCII sign that was meant by one from a Chinese keyboard; any other is returned as it is.
QChar plainSign(QChar character);

/// A key or value in lower case, with single spaces, and ASCII for full-width forms. One that is
/// far too long to mean anything is cut, with dots after it.
QString plainWords(const QString& typed);

/// The first character in quotes, or its number if it would not show.
QString quotedCharacter(QStringView text);

} // namespace coil
