#include "ui/play/NoticeBar.h"

#include "ui/style/Appearance.h"
#include "ui/style/Controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace coil {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent)
    , m_label(new QLabel)
    , m_button(new QPushButton)
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 5, 8, 5);
    row->addWidget(m_label, 1);
    row->addWidget(m_button);
    row->addWidget(makeDismissButton(*this));
    hide();

    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_accept, {})();
    });
}

void NoticeBar::showNotice(const QString& text, Tone tone)
{
    m_tone = tone;
    m_label->setText(text);
    m_button->hide();
    show();
    update();
}

void NoticeBar::offer(const QString& buttonText, std::function<void()> accept)
{
    m_accept = std::move(accept);
    m_button->setText(buttonText);
    m_button->show();
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), mixed(theme().window, theme().colorOf(m_tone), 0.18));
    painter.fillRect(0, 0, 4, height(), theme().colorOf(m_tone));
}

} // namespace coil
