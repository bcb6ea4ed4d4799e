#pragma once

#include <QWidget>

namespace coil {

class GameLibrary;

/// A panel that shows stored games. It asks for them only when it is seen, so one that is closed
/// or behind a tab costs nothing when a game ends.
class LibraryPanel : public QWidget {
    Q_OBJECT

protected:
    LibraryPanel(GameLibrary& library, QWidget* parent);

    GameLibrary& library() const { return m_library; }

    /// `refresh()` will be called once the panel is seen.
    void invalidate();
    virtual void refresh() = 0;

    void paintEvent(QPaintEvent* event) override;

private:
    GameLibrary& m_library;
    bool m_isStale = true;
};

} // namespace coil
