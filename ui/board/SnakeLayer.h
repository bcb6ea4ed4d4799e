#pragma once

#include "ui/board/BodyPainter.h"
#include "ui/board/CrossingRings.h"
#include "ui/board/EndTiles.h"
#include "ui/board/Layer.h"

namespace coil {

/// One snake. Between the neck and the taper a body never changes, so it is copied from cached
/// tiles; only the few cells at its two ends are painted afresh, whatever its length.
class SnakeLayer : public Layer {
public:
    /// With no seat it is a ghost.
    SnakeLayer(BoardScene& scene, std::optional<int> seat);

    void showSnake(const Snake& snake);
    /// The same snake, one step later or several.
    void advanceTo(const Snake& snake);
    void setMoment(double fraction, GameTime time);
    /// Where the eyes look; with none, straight on.
    void setGaze(std::optional<Direction> gaze);

    /// In cell units.
    QPointF headPosition() const;
    const CrossingRings& crossings() const { return m_crossings; }

    void restyle() override;

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    using Index = SnakeTrail::Index;

    /// The places on the trail from `first` up to, but not including, `end`.
    struct Range {
        Index first = 0;
        Index end = 0;
    };

    Range taperRange() const { return {m_trail.first(), m_settled.first}; }
    Range neckRange() const { return {m_settled.end, m_trail.head() + 1}; }
    Point pointAt(Index index) const { return map().pointOf(m_trail[index].cell); }
    BodyPiece pieceAt(Index index) const;
    HeadPose headPose() const;

    void takeState(const Snake& snake);
    void unsettleUpTo(Index end);
    void settle();
    void updateRange(Range range);
    void updateEnds();

    void paintSettled(QPainter& painter, const QRect& cells);
    void paintMoving(QPainter& painter, const QRect& cells, Range range);
    void paintHeadAt(QPainter& painter, const QRect& cells, Index index);

    std::optional<int> m_seat;
    Skin m_skin;
    SnakeTrail m_trail;
    CrossingRings m_crossings;
    TileSet m_tiles;
    EndTiles m_endTiles;
    std::vector<std::uint8_t> m_tileKeys; ///< By cell; 0 where no settled piece lies.
    Range m_settled;
    Direction m_heading = Direction::Right;
    std::optional<Direction> m_gaze;
    bool m_isDead = false;
    double m_fraction = 1;
    GameTime m_time = 0;
};

} // namespace coil
