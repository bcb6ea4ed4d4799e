#include "ui/board/EndTiles.h"

#include <cmath>

namespace coil {
namespace {

/// An end that is this far from a cell's centre lies wholly outside the cell.
constexpr double endReach = 0.6;
constexpr int largestSmallCell = 14;
/// Beyond this the tiles would take many megabytes.
constexpr int largestCachedCell = 48;
/// Where a tail only widens, rounding to this shifts its outline by a fraction of a pixel.
constexpr int mostStepsInCell = 16;

/// The neck ends under the head, which hides a shortfall of this much.
constexpr double neckStep = 1.0 / 8;
/// A larger head glides by these parts of a pixel.
constexpr int headPhases = 4;

bool isSmall(int cellSize)
{
    return cellSize <= largestSmallCell;
}

/// Builds a tile's key out of all that the picture depends on.
class TileKey {
public:
    int value() const { return m_value; }

    void add(int choice, int choices) { m_value = m_value * choices + choice; }

    /// Rounds `amount` to a number of steps within a range, and adds that.
    void addRounded(double& amount, double step, double least, double most)
    {
        const int first = qRound(least / step);
        const int steps = qRound(std::clamp(amount, least, most) / step);
        amount = steps * step;
        add(steps - first, qRound(most / step) - first + 1);
    }

private:
    int m_value = 0;
};

} // namespace

bool EndTiles::holds(const HeadPose& pose, int cellSize)
{
    const bool isSteady = std::fmod(pose.angle, 90) == 0 && pose.tongue == 0;
    return isSmall(cellSize) || (cellSize <= largestCachedCell && isSteady);
}

bool EndTiles::holds(const BodyPiece& piece, int cellSize)
{
    return isSmall(cellSize) || (cellSize <= largestCachedCell && piece.tip <= -endReach);
}

void EndTiles::clear()
{
    m_pieces.clear();
    m_heads.clear();
}

void EndTiles::drawPiece(QPainter& painter, const Skin& skin, Point cell, BodyPiece piece,
                         int cellSize)
{
    const double step = 1.0 / std::min(cellSize, mostStepsInCell);
    if (piece.head >= endReach)
        piece.head = 1;
    else if (!isSmall(cellSize))
        piece.head = std::floor(piece.head / neckStep) * neckStep;
    TileKey key;
    key.addRounded(piece.head, step, -1, 1);
    key.add(indexOf(piece.in), 4);
    key.add(indexOf(piece.out), 4);
    key.add(piece.bulges ? 1 : 0, 2);
    // A tip that is further away leaves no trace in this cell.
    key.addRounded(piece.tip, step, -BodyPiece::taperLength - endReach, 1);
    m_pieces.draw(painter, cell, key.value(), cellSize,
                  [&](QPainter& target) { paintBodyPiece(target, skin, piece); });
}

void EndTiles::drawHead(QPainter& painter, const Skin& skin, QPointF centre, HeadPose pose,
                        int cellSize)
{
    constexpr int span = 2;
    pose.angle = std::remainder(pose.angle, 360);
    pose.gaze = std::remainder(pose.gaze, 360);
    TileKey key;
    key.add(pose.isDead ? 1 : 0, 2);
    key.addRounded(pose.angle, 15, -180, 180);
    key.addRounded(pose.gaze, 90, -180, 180);
    key.addRounded(pose.tongue, 0.5, 0, 1);

    // At rest a head is in the middle of a cell, which with an odd size is that of a pixel.
    const double slack = cellSize % 2 / 2.0;
    const QPointF corner = centre * cellSize - QPointF(1, 1) * (cellSize * span / 2.0 + slack);
    const QPoint pixel = corner.toPoint();
    QPointF rest = isSmall(cellSize) ? QPointF() : corner - pixel;
    key.addRounded(rest.rx(), 1.0 / headPhases, -0.5, 0.5);
    key.addRounded(rest.ry(), 1.0 / headPhases, -0.5, 0.5);
    const auto paint = [&](QPainter& target) {
        target.translate((rest + QPointF(slack, slack)) / cellSize);
        paintHead(target, skin, pose);
    };
    painter.drawImage(pixel, m_heads.tile(key.value(), cellSize, paint, span));
}

} // namespace coil
