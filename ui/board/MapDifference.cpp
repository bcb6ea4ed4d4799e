#include "ui/board/MapDifference.h"

namespace coil {

QRect differenceOf(const Map& a, const Map& b)
{
    QRect changed;
    for (int y = 0; y < a.height(); ++y) {
        const auto differs = [&](int x) { return a[Point{x, y}] != b[Point{x, y}]; };
        int left = 0;
        int right = a.width() - 1;
        while (left <= right && !differs(left))
            ++left;
        while (left < right && !differs(right))
            --right;
        if (left <= right)
            changed |= QRect(left, y, right - left + 1, 1);
    }
    return changed;
}

} // namespace coil
