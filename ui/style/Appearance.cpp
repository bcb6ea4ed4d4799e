#include "ui/style/Appearance.h"

#include "ui/style/FlatStyle.h"

#include <QApplication>
#include <QToolTip>

namespace coil {

Appearance::Appearance()
    : m_theme(Theme::load(defaultThemeId))
{
}

Appearance& Appearance::instance()
{
    static Appearance appearance;
    return appearance;
}

void Appearance::setTheme(Theme theme)
{
    m_theme = std::move(theme);
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(m_theme.palette());
    QToolTip::setPalette(m_theme.palette());
    emit changed();
}

void Appearance::setMotionReduced(bool isReduced)
{
    m_isMotionReduced = isReduced;
    emit changed();
}

QFont scaledFont(double scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace coil
