#include "ui/board/BoardScene.h"

#include "ui/board/BorderLayer.h"
#include "ui/board/CaptionLayer.h"
#include "ui/board/EffectsLayer.h"
#include "ui/board/FoodLayer.h"
#include "ui/board/ItemLayer.h"
#include "ui/board/MapDifference.h"
#include "ui/board/NameTagLayer.h"
#include "ui/board/SnakeLayer.h"
#include "ui/board/TerrainLayer.h"

namespace coil {
namespace {

/// The dead stay on the board only when theirs was the last step.
bool isOnBoard(const Board& board, int seat)
{
    const Snake& snake = board.snake(seat);
    return snake.isAlive()
           || std::any_of(snake.body.begin(), snake.body.end(), [&](const Segment& segment) {
                  return board.hasSnake(segment.cell) && board.seatAt(segment.cell) == seat;
              });
}

} // namespace

BoardScene::BoardScene(QObject* parent)
    : QGraphicsScene(parent)
    , m_terrain(new TerrainLayer(*this))
    , m_border(new BorderLayer(*this))
    , m_foods(new FoodLayer(*this))
    , m_items(new coil::ItemLayer(*this))
    , m_ghost(new SnakeLayer(*this, std::nullopt))
    , m_effects(new EffectsLayer(*this))
    , m_caption(new CaptionLayer(*this))
    , m_nameTags(new NameTagLayer(*this))
{
    setItemIndexMethod(NoIndex);
    for (int seat = 0; seat < maxSnakes; ++seat)
        m_snakes[seat] = new SnakeLayer(*this, seat);
    connect(&Appearance::instance(), &Appearance::changed, this, &BoardScene::restyle);
}

void BoardScene::showLevel(const Level& level)
{
    const bool showedGame = m_foods->isVisible();
    if (showedGame)
        hideGame();
    m_terrain->setShowsMarkers(true);
    const bool isResized = takeMap(level.map);
    showBorder(level.rules, std::nullopt);
    if (isResized || showedGame)
        emit subjectChanged();
}

void BoardScene::showBoard(const Board& board)
{
    hideGame();
    m_terrain->setShowsMarkers(false);
    takeMap(board.map());
    m_shownSteps = board.steps();
    m_foods->showFoods(board);
    m_foods->show();
    m_items->showItems(board);
    std::vector<const Snake*> crashed;
    for (int seat = 0; seat < board.seats(); ++seat) {
        if (!isOnBoard(board, seat))
            continue;
        m_snakes[seat]->showSnake(board.snake(seat));
        m_snakes[seat]->setGaze({});
        if (!board.snake(seat).isAlive())
            crashed.push_back(&board.snake(seat));
    }
    m_effects->markCrashes(crashed, EffectsLayer::Entrance::AtOnce);
    emit subjectChanged();
    showFrame(board, 1, board.time());
}

void BoardScene::showFrame(const Board& board, double fraction, GameTime time)
{
    if (std::exchange(m_shownSteps, board.steps()) != board.steps())
        advanceTo(board);
    m_foods->setFraction(fraction);
    m_items->setMoment(fraction, time);
    for (SnakeLayer* snake : m_snakes) {
        if (snake->isVisible())
            snake->setMoment(fraction, time);
    }
    showBorder(board.rules(), m_holdsBorder ? std::nullopt : std::optional(time));
    emit headMoved();
}

void BoardScene::showGhost(const Board& ghost, double fraction)
{
    if (!m_ghost->isVisible())
        m_ghost->showSnake(ghost.snake(0));
    else if (ghost.steps() != m_ghostSteps)
        m_ghost->advanceTo(ghost.snake(0));
    m_ghostSteps = ghost.steps();
    m_ghost->setMoment(fraction, ghost.time());
}

void BoardScene::setGaze(int seat, std::optional<Direction> gaze)
{
    m_snakes[seat]->setGaze(gaze);
}

std::optional<QPointF> BoardScene::headPosition() const
{
    for (const SnakeLayer* snake : m_snakes) {
        if (snake->isVisible())
            return snake->headPosition();
    }
    return std::nullopt;
}

void BoardScene::setLayout(const BoardLayout& layout)
{
    if (layout == m_layout)
        return;
    if (layout.sceneSize != m_layout.sceneSize) {
        for (QGraphicsItem* item : items())
            static_cast<Layer*>(item)->prepareGeometryChange();
        setSceneRect(QRectF({}, layout.sceneSize));
    }
    if (std::exchange(m_layout, layout).cellSize != layout.cellSize)
        restyle();
    update();
}

QImage BoardScene::toImage()
{
    QImage image(m_layout.sceneSize, QImage::Format_RGB32);
    QPainter painter(&image);
    render(&painter, image.rect(), sceneRect());
    return image;
}

bool BoardScene::takeMap(const Map& map)
{
    const bool isResized = map.width() != m_map.width() || map.height() != m_map.height();
    const QRect changed =
        isResized ? QRect(0, 0, map.width(), map.height()) : differenceOf(map, m_map);
    if (!changed.isEmpty()) {
        m_map = map;
        m_terrain->mapChanged(changed);
    }
    if (isResized)
        update();
    return isResized;
}

void BoardScene::hideGame()
{
    m_foods->hide();
    m_items->clear();
    m_ghost->hide();
    for (SnakeLayer* snake : m_snakes)
        snake->hide();
    m_effects->clear();
    m_caption->clear();
    m_nameTags->hide();
}

void BoardScene::advanceTo(const Board& board)
{
    m_foods->advanceTo(board);
    m_items->advanceTo(board);
    std::vector<const Snake*> crashed;
    for (int seat = 0; seat < board.seats(); ++seat) {
        SnakeLayer& layer = *m_snakes[seat];
        if (!layer.isVisible())
            continue;
        if (!board.snake(seat).isAlive())
            crashed.push_back(&board.snake(seat));
        if (isOnBoard(board, seat))
            layer.advanceTo(board.snake(seat));
        else
            layer.hide();
    }
    if (!crashed.empty())
        m_effects->markCrashes(crashed, board.isOver() ? EffectsLayer::Entrance::Animated
                                                       : EffectsLayer::Entrance::InPassing);
}

void BoardScene::showBorder(const Rules& rules, std::optional<GameTime> time)
{
    if (time)
        m_border->showState(rules.isBorderOpenAt(*time), borderWarning(rules, *time));
    else
        m_border->showState(rules.border != Border::Solid, rules.border == Border::Timed ? 0.5 : 0);
}

void BoardScene::restyle()
{
    for (QGraphicsItem* item : items())
        static_cast<Layer*>(item)->restyle();
    update();
}

} // namespace coil
