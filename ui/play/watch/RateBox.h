#pragma once

#include "core/formats/Tr.h"

#include <QComboBox>

namespace coil {

/// How many times faster than it was played a replay is shown: from a quarter to 64.
class RateBox : public QComboBox {
public:
    explicit RateBox(QWidget* parent = nullptr)
        : QComboBox(parent)
    {
        for (const double choice : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0})
            addItem(Tr::tr("%L1×").arg(choice), choice);
        setRate(1);
        setAccessibleName(Tr::tr("Speed of the replay"));
        setToolTip(accessibleName());
    }

    double rate() const { return currentData().toDouble(); }
    void setRate(double rate) { setCurrentIndex(findData(rate)); }
    void moveBy(int places)
    {
        setCurrentIndex(std::clamp(currentIndex() + places, 0, count() - 1));
    }
};

} // namespace coil
