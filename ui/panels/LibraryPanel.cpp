#include "ui/panels/LibraryPanel.h"

#include "core/library/GameLibrary.h"

namespace coil {

LibraryPanel::LibraryPanel(GameLibrary& library, QWidget* parent)
    : QWidget(parent)
    , m_library(library)
{
    connect(&library, &GameLibrary::changed, this, &LibraryPanel::invalidate);
}

void LibraryPanel::invalidate()
{
    m_isStale = true;
    update();
}

void LibraryPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (std::exchange(m_isStale, false))
        QMetaObject::invokeMethod(this, &LibraryPanel::refresh, Qt::QueuedConnection);
}

} // namespace coil
