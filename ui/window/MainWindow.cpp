#include "ui/window/MainWindow.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace coil {
namespace {

constexpr const char* geometrySetting = "window/geometry";
constexpr const char* layoutSetting = "window/layout";
constexpr QSize firstSize(1280, 800);
constexpr QSize roomForFrame(16, 48);
constexpr int dockWidth = 320;

QString droppedFile(const QMimeData& dropped)
{
    return dropped.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : m_stage(new Stage)
    , m_keyRouter(*m_stage, m_modes)
    , m_toolBar(addToolBar(tr("Tool bar")))
{
    setCentralWidget(m_stage);
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks);
    for (const QString& title : {tr("&Game"), tr("&Level"), tr("&Edit"), tr("&View"), tr("&Help")})
        m_menus << menuBar()->addMenu(title);
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_stage->setFocus();

    connect(&m_modes, &ModeSwitch::currentChanged, m_stage, qOverload<>(&QWidget::setFocus));
    connect(qApp, &QGuiApplication::screenRemoved, this, &MainWindow::rescueStrayDocks,
            Qt::QueuedConnection);
}

void MainWindow::addMenuButton(QMenu& menu)
{
    m_toolBar->addAction(menu.menuAction());
    qobject_cast<QToolButton*>(m_toolBar->widgetForAction(menu.menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
}

Dock& MainWindow::addDock(const QString& id, const QString& title, Slot slot,
                          Dock::PanelMaker makePanel)
{
    auto* dock = new Dock(id, title, std::move(makePanel), this);
    m_docks << dock;
    m_slots.insert(dock, slot);
    return *dock;
}

void MainWindow::deleteDocks()
{
    m_drags.end();
    qDeleteAll(std::exchange(m_docks, {}));
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometrySetting).toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize() - roomForFrame));
    resetLayout();
    // For a window that is to fill the screen, Qt 6.4 keeps a spare layout that crashes it on
    // showing.
    const Qt::WindowStates state = windowState();
    setWindowState(Qt::WindowNoState);
    restoreState(settings.value(layoutSetting).toByteArray());
    rescueStrayDocks();
    setWindowState(state);
}

void MainWindow::resetLayout()
{
    m_drags.end();
    m_toolBar->show();
    for (Dock* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    QList<QDockWidget*> fronts;
    QList<int> heights;
    for (const Slot slot : {Slot::Top, Slot::Middle, Slot::Bottom}) {
        Dock* front = nullptr;
        for (Dock* dock : std::as_const(m_docks)) {
            if (m_slots[dock] != slot)
                continue;
            addDockWidget(Qt::RightDockWidgetArea, dock);
            if (front)
                tabifyDockWidget(front, dock);
            else
                front = dock;
            dock->show();
        }
        if (!front)
            continue;
        front->raise();
        fronts << front;
        heights << (slot == Slot::Top ? 1 : height() / 2);
    }
    resizeDocks(fronts, heights, Qt::Vertical);
    resizeDocks(fronts, QList<int>(fronts.size(), dockWidth), Qt::Horizontal);
}

void MainWindow::present()
{
    show();
    // Restoring showed them before the window, and a window manager may leave them behind it.
    for (Dock* dock : std::as_const(m_docks)) {
        if (dock->isFloating() && dock->isVisible()) {
            dock->hide();
            dock->show();
            activateWindow();
        }
    }
}

void MainWindow::setSoleDock(Dock* sole)
{
    m_drags.end();
    if (!sole) {
        restoreState(std::exchange(m_usualLayout, {}));
        return;
    }
    m_usualLayout = saveState();
    for (Dock* dock : std::as_const(m_docks))
        dock->setVisible(dock == sole);
    sole->reveal();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_modes.mayClose())
        return event->ignore();
    m_drags.end();
    QSettings settings;
    settings.setValue(geometrySetting, saveGeometry());
    settings.setValue(layoutSetting, m_usualLayout.isEmpty() ? saveState() : m_usualLayout);
    emit closing();
}

void MainWindow::hideEvent(QHideEvent* /*event*/)
{
    if (m_modes.current())
        m_modes.current()->suspend();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls())
        emit fileDropped(url.toLocalFile());
}

void MainWindow::rescueStrayDocks()
{
    for (Dock* dock : std::as_const(m_docks)) {
        if (dock->isFloating() && !QGuiApplication::screenAt(dock->geometry().center()))
            dock->setFloating(false);
    }
}

} // namespace coil
