#pragma once

#include "core/game/Map.h"

#include <QObject>
#include <QRect>

#include <optional>

namespace coil {

class LevelDocument;

/// Moves, turns and pastes the selected tiles. They float over the map for as long as they stay
/// selected, so that what they cover, or lose over the edge, comes back when they move on.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(LevelDocument& document, QObject* parent = nullptr);

    Map tiles() const { return lifted().piece; }
    /// The map as it would be after `move()`.
    Map moved(QPoint offset, bool leavesCopy) const;

    void move(QPoint offset, bool leavesCopy);
    // These two take the whole map when nothing is selected.
    void flip(Qt::Orientation axis);
    void rotate(int quartersClockwise);

    void erase(const QString& description);
    /// As near to `centre` as fits.
    void paste(const Map& piece, QPoint centre);

private:
    struct Floating {
        Map beneath;
        Map piece;
        QPoint topLeft;

        Map merged() const;
    };

    Floating lifted() const;
    Floating shifted(QPoint offset, bool leavesCopy) const;
    void settle(Floating floating, const QString& description);
    void replaceWholeMap(Map map, const QString& description);

    LevelDocument& m_document;
    std::optional<Floating> m_floating;
};

} // namespace coil
