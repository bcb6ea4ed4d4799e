#pragma once

#include "core/game/Board.h"
#include "ui/board/BoardLayout.h"

#include <QGraphicsScene>

namespace coil {

class BorderLayer;
class CaptionLayer;
class EffectsLayer;
class FoodLayer;
class ItemLayer;
class NameTagLayer;
class SnakeLayer;
class TerrainLayer;

/// The picture of a level or a game, for playing, watching, editing and thumbnails alike.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BoardScene(QObject* parent = nullptr);

    /// A level with no game, playable or not. Only what differs from the last one is repainted.
    void showLevel(const Level& level);
    /// A game at rest.
    void showBoard(const Board& board);
    /// The game last shown, after any number of steps, with the latest a `fraction` drawn.
    void showFrame(const Board& board, double fraction, GameTime time);

    /// A second game's first snake, drawn faintly under the real ones. Call it before each
    /// `showFrame()`; `showBoard()` takes it away.
    void showGhost(const Board& ghost, double fraction);
    /// Draws the border as on a level's picture, and not as it is at the moment.
    void setHoldsBorder(bool holds) { m_holdsBorder = holds; }
    void setGaze(int seat, std::optional<Direction> gaze);

    const Map& map() const { return m_map; }
    /// The first snake's head in cell units, if a game is shown.
    std::optional<QPointF> headPosition() const;

    TerrainLayer& terrain() { return *m_terrain; }
    EffectsLayer& effects() { return *m_effects; }
    CaptionLayer& caption() { return *m_caption; }
    NameTagLayer& nameTags() const { return *m_nameTags; }
    const SnakeLayer& snake(int seat) const { return *m_snakes[seat]; }

    const BoardLayout& layout() const { return m_layout; }
    void setLayout(const BoardLayout& layout);
    /// The whole scene, as laid out.
    QImage toImage();

signals:
    /// The map has another size, or a game has taken a level's place or another game's.
    void subjectChanged();
    void headMoved();

private:
    bool takeMap(const Map& map);
    void hideGame();
    void advanceTo(const Board& board);
    void showBorder(const Rules& rules, std::optional<GameTime> time);
    void restyle();

    Map m_map;
    BoardLayout m_layout;
    bool m_holdsBorder = false;
    std::int64_t m_shownSteps = 0;
    std::int64_t m_ghostSteps = 0;
    TerrainLayer* m_terrain;
    BorderLayer* m_border;
    FoodLayer* m_foods;
    coil::ItemLayer* m_items; ///< QGraphicsScene has an ItemLayer too.
    SnakeLayer* m_ghost;
    std::array<SnakeLayer*, maxSnakes> m_snakes{};
    EffectsLayer* m_effects;
    CaptionLayer* m_caption;
    NameTagLayer* m_nameTags;
};

} // namespace coil
