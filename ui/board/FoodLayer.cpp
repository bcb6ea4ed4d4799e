#include "ui/board/FoodLayer.h"

#include "ui/board/TilePainter.h"
#include "ui/style/Appearance.h"

#include <cmath>

namespace coil {
namespace {

bool comesBefore(const Food& a, const Food& b)
{
    return std::tie(a.cell, a.ordinal) < std::tie(b.cell, b.ordinal);
}

std::vector<Food> foodsOnlyIn(const std::vector<Food>& these, const std::vector<Food>& others)
{
    std::vector<Food> only;
    std::set_difference(these.begin(), these.end(), others.begin(), others.end(),
                        std::back_inserter(only), comesBefore);
    return only;
}

} // namespace

FoodLayer::FoodLayer(BoardScene& scene)
    : Layer(scene, Depth::Food)
{
}

void FoodLayer::showFoods(const Board& board)
{
    m_foods = board.foods();
    m_arriving.clear();
    m_leaving.clear();
    m_isAssorted = board.rules().food > 1;
    update();
}

void FoodLayer::advanceTo(const Board& board)
{
    updateChanging();
    m_arriving = foodsOnlyIn(board.foods(), m_foods);
    m_leaving = foodsOnlyIn(m_foods, board.foods());
    m_foods = board.foods();
}

void FoodLayer::setFraction(double fraction)
{
    m_fraction = fraction;
    updateChanging();
}

void FoodLayer::paintCells(QPainter& painter, const QRect& cells)
{
    const bool isStill = m_fraction >= 1 || Appearance::instance().isMotionReduced();
    const Food topLeft{map().cellAt({0, cells.top()})};
    for (auto food = std::lower_bound(m_foods.begin(), m_foods.end(), topLeft, comesBefore);
         food != m_foods.end() && map().pointOf(food->cell).y <= cells.bottom(); ++food) {
        const Point point = map().pointOf(food->cell);
        if (!cells.contains(toQPoint(point)))
            continue;
        if (!isStill
            && std::binary_search(m_arriving.begin(), m_arriving.end(), *food, comesBefore)) {
            paintScaled(painter, *food, std::sqrt(m_fraction));
            continue;
        }
        const int color = colorIndexOf(*food);
        m_tiles.draw(painter, point, color, layout().cellSize,
                     [&](QPainter& target) { paintFood(target, theme().food(color)); });
    }
    for (const Food& food : m_leaving) {
        if (m_fraction < 1 && cells.contains(toQPoint(map().pointOf(food.cell))))
            paintScaled(painter, food, 1 - m_fraction * m_fraction);
    }
}

int FoodLayer::colorIndexOf(const Food& food) const
{
    return m_isAssorted ? static_cast<int>(food.ordinal % theme().foods.size()) : 0;
}

void FoodLayer::paintScaled(QPainter& painter, const Food& food, double scale) const
{
    painter.save();
    useCellUnits(painter);
    painter.translate(centreOf(map().pointOf(food.cell)));
    painter.scale(scale, scale);
    paintFood(painter, theme().food(colorIndexOf(food)));
    painter.restore();
}

void FoodLayer::updateChanging()
{
    for (const auto* foods : {&m_arriving, &m_leaving}) {
        for (const Food& food : *foods)
            updateCells(squareOf(map().pointOf(food.cell)));
    }
}

} // namespace coil
