#pragma once

#include "ui/style/Theme.h"

#include <QFont>
#include <QObject>

namespace coil {

/// The look of the whole application. Whoever caches a picture listens to `changed()`.
class Appearance : public QObject {
    Q_OBJECT

public:
    static constexpr const char* defaultThemeId = "dark";

    static Appearance& instance();

    const Theme& theme() const { return m_theme; }
    /// Also gives the application its style and palette.
    void setTheme(Theme theme);

    /// No motion but that of the snakes themselves.
    bool isMotionReduced() const { return m_isMotionReduced; }
    void setMotionReduced(bool isReduced);

    /// Takes the theme and the motion that were last saved; the defaults for anything broken.
    void restore();
    void save() const;

signals:
    void changed();

private:
    Appearance();

    Theme m_theme;
    bool m_isMotionReduced = false;
};

inline const Theme& theme()
{
    return Appearance::instance().theme();
}

/// The application's font at a multiple of its size.
QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);

} // namespace coil
