#pragma once

#include "core/game/Replay.h"

#include <QWidget>

namespace coil {

class EditMode;

/// The Level editor dock during editing: tools, rules, checks and the proof.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(EditMode& mode, QWidget* parent = nullptr);

signals:
    void watchRequested(const coil::Replay& replay);
};

} // namespace coil
