#pragma once

#include <QColor>
#include <QList>
#include <QPalette>

namespace coil {

/// What a piece of text means, which decides its colour.
enum class Tone : std::uint8_t { Plain, Muted, Good, Gold, Info, Warning, Danger };

/// Every colour in the window, from a file in resources/themes.
struct Theme {
    QString id;
    QString name; ///< In English; `title()` translates it.

    QColor window;
    QColor header; ///< Title bars.
    QColor field;  ///< Text boxes and other wells.
    QColor control;
    QColor outline; ///< Of controls.
    QColor selection;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor gold;
    QColor info;
    QColor warning;
    QColor danger;

    QColor backdrop; ///< Around the board.
    QColor floor;
    QColor floorAlternate;
    QColor wall;
    QColor solidBorder;
    QColor ghost;
    QColor eye;
    QColor pupil;
    QList<QColor> snakes;
    QList<QColor> foods;
    QList<QColor> portals;
    bool isBlocky = false; ///< Squares in place of curves.

    static QStringList ids();
    /// The id must be one of `ids()`.
    static Theme load(const QString& id);

    QString title() const;
    QColor snake(int seat) const { return snakes[seat % snakes.size()]; }
    QColor food(int ordinal) const { return foods[ordinal % foods.size()]; }
    QColor portal(int letter) const { return portals[letter % portals.size()]; }
    QColor colorOf(Tone tone) const;
    QPalette palette() const;
};

/// `from`, moved a share of the way to `to`.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);

} // namespace coil
