#include "ui/play/Stage.h"

#include <QVBoxLayout>

namespace coil {

Stage::Stage(QWidget* parent)
    : QWidget(parent)
    , m_notices(new NoticeBar)
    , m_hud(new Hud)
    , m_view(new BoardView)
    , m_strip(new MessageStrip)
    , m_column(new QVBoxLayout(this))
    , m_presenter(*m_view, *m_hud)
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_hud);
    m_column->addWidget(m_view, 1);
    m_column->addWidget(m_strip);
    // Added last: Tab skips whatever comes between a widget and its focus proxy.
    m_column->insertWidget(0, m_notices);
    setFocusProxy(m_view);
}

void Stage::addBar(QWidget* bar)
{
    m_column->insertWidget(m_column->indexOf(m_strip), bar);
}

} // namespace coil
