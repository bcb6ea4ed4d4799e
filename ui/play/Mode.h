#pragma once

#include "ui/style/Actions.h"

class QKeyEvent;

namespace coil {

class Stage;

/// One use of the stage: playing, watching or editing. Exactly one mode is active at a time.
class Mode : public QObject {
    Q_OBJECT

public:
    bool isActive() const { return m_isActive; }
    /// For the mode switch alone.
    void setActive(bool isActive);

    /// Whether this key is the mode's wherever the focus is, before any control or shortcut.
    virtual bool claimsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*event*/) {}
    /// Says how things stand, and names the keys as they now are.
    virtual void announceState() = 0;
    /// The keyboard has gone elsewhere: to a menu, a text box or another window.
    virtual void loseKeyboard() {}
    /// The window is out of sight.
    virtual void suspend() {}
    /// Asked of every mode before the window closes.
    virtual bool mayClose() { return true; }

    /// An action that is shown, and has its shortcut, only while this mode is active. So the keys
    /// of two modes never collide.
    QAction* addAction(const QString& id, const QString& text, const QKeySequence& shortcut = {},
                       const QString& iconName = {});
    /// Tells the settings that an action's key works only in this mode.
    void claimAction(QAction& action) const;

public slots:
    /// Takes the stage from the mode that has it.
    void activate() { emit activationRequested(); }

signals:
    void activationRequested();
    void activeChanged(bool isActive);

protected:
    explicit Mode(Stage& stage, QObject* parent = nullptr);

    Stage& stage() const { return m_stage; }

    virtual void enter() = 0;
    virtual void leave() = 0;

private:
    Stage& m_stage;
    bool m_isActive = false;
};

} // namespace coil
