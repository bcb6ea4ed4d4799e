#include "ui/style/Appearance.h"

#include "ui/style/FlatStyle.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace coil {
namespace {

constexpr const char* themeSetting = "look/theme";
constexpr const char* reducedMotionSetting = "look/reducedMotion";

} // namespace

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
    // Two themes may differ in a colour that is not in the palette.
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

void Appearance::setMotionReduced(bool isReduced)
{
    m_isMotionReduced = isReduced;
    emit changed();
}

void Appearance::restore()
{
    const QSettings settings;
    const QString id = settings.value(themeSetting).toString();
    m_isMotionReduced = settings.value(reducedMotionSetting).toString() == "true";
    setTheme(Theme::load(Theme::ids().contains(id) ? id : defaultThemeId));
}

void Appearance::save() const
{
    QSettings settings;
    settings.setValue(themeSetting, m_theme.id);
    settings.setValue(reducedMotionSetting, m_isMotionReduced);
}

QFont scaledFont(double scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace coil
