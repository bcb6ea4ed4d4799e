#pragma once

#include "ui/play/Stage.h"
#include "ui/window/Dock.h"
#include "ui/window/KeyRouter.h"
#include "ui/window/LayoutDrags.h"
#include "ui/window/ModeSwitch.h"

#include <QMainWindow>

namespace coil {

/// The frame that features are wired into: a stage, menus, a tool bar and docks. It remembers
/// its layout, and knows no feature itself.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Menu : std::uint8_t { Game, Level, Edit, View, Help };
    /// Docks of one slot share it as tabs.
    enum class Slot : std::uint8_t { Top, Middle, Bottom };

    MainWindow();

    Stage& stage() { return *m_stage; }
    ModeSwitch& modes() { return m_modes; }
    QMenu& menu(Menu which) { return *m_menus[static_cast<int>(which)]; }
    QToolBar& toolBar() { return *m_toolBar; }

    /// Puts a button that opens the menu on the tool bar.
    void addMenuButton(QMenu& menu);
    Dock& addDock(const QString& id, const QString& title, Slot slot, Dock::PanelMaker makePanel);
    const QList<Dock*>& docks() const { return m_docks; }
    void deleteDocks();

    /// Call it once all docks are added.
    void restoreLayout();
    void resetLayout();
    /// Shows the window, with its floating docks in front of it.
    void present();
    /// Puts the other docks away to give one all the room; null brings the layout back.
    void setSoleDock(Dock* sole);

signals:
    void fileDropped(const QString& path);
    /// Every mode has agreed to close.
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void rescueStrayDocks();

    Stage* m_stage;
    ModeSwitch m_modes;
    KeyRouter m_keyRouter;
    LayoutDrags m_drags{*this};
    QList<QMenu*> m_menus;
    QToolBar* m_toolBar;
    QList<Dock*> m_docks;
    QByteArray m_usualLayout; ///< Kept while one dock has all the room.
    QHash<const Dock*, Slot> m_slots;
};

} // namespace coil
