#pragma once

#include "ui/play/Mode.h"

namespace coil {

/// Sees to it that one mode at a time has the stage.
class ModeSwitch : public QObject {
    Q_OBJECT

public:
    /// The mode must outlive its use; it takes the stage with `Mode::activate()`.
    void add(Mode& mode);

    /// Null until a mode has been activated.
    Mode* current() const { return m_current; }
    /// Asks each mode in turn, and stops at the first that says no.
    bool mayClose() const;

signals:
    void currentChanged();

private:
    void switchTo(Mode& mode);

    QList<Mode*> m_modes;
    Mode* m_current = nullptr;
};

} // namespace coil
