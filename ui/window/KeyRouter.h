#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

class QFocusEvent;
class QKeyEvent;

namespace coil {

class ModeSwitch;

/// Brings the active mode its keys from anywhere in the window and its docks, so that a click on
/// a control never costs the player a turn. A control keeps them only while someone is typing in
/// it, or has gone to it with Tab; Escape then returns to the board.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(QWidget& stage, const ModeSwitch& modes);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInOurWindow(const QWidget* widget) const;
    void followFocus(QWidget& widget, const QFocusEvent& event);
    bool routeKey(QKeyEvent& event);
    bool routeKeyInControl(QKeyEvent& event);

    QWidget& m_stage;
    const ModeSwitch& m_modes;
    QPointer<QWidget> m_keeper; ///< The control that keeps the keys.
};

} // namespace coil
