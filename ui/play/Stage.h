#pragma once

#include "ui/board/BoardView.h"
#include "ui/play/GamePresenter.h"
#include "ui/play/Hud.h"
#include "ui/play/MessageStrip.h"
#include "ui/play/NoticeBar.h"

class QVBoxLayout;

namespace coil {

/// The middle of the window, which the modes take turns to use.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(QWidget* parent = nullptr);

    NoticeBar& notices() { return *m_notices; }
    Hud& hud() { return *m_hud; }
    BoardView& view() { return *m_view; }
    BoardScene& scene() { return m_view->boardScene(); }
    MessageStrip& strip() { return *m_strip; }
    GamePresenter& presenter() { return m_presenter; }

    /// Puts a mode's own bar under the board. The mode shows and hides it.
    void addBar(QWidget* bar);

private:
    NoticeBar* m_notices;
    Hud* m_hud;
    BoardView* m_view;
    MessageStrip* m_strip;
    QVBoxLayout* m_column;
    GamePresenter m_presenter;
};

} // namespace coil
