#include "ui/style/Theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coil {

QStringList Theme::ids()
{
    QStringList ids;
    for (const QFileInfo& file : QDir(":/themes").entryInfoList())
        ids << file.baseName();
    return ids;
}

Theme Theme::load(const QString& id)
{
    QFile file(":/themes/" + id + ".json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The theme %s is not built in", qPrintable(id));
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    const auto color = [&](const char* key) { return QColor::fromString(json[key].toString()); };
    const auto colors = [&](const char* key) {
        QList<QColor> list;
        for (const auto& entry : json[key].toArray())
            list << QColor::fromString(entry.toString());
        return list;
    };
    return {.id = id,
            .name = json["name"].toString(),
            .window = color("window"),
            .header = color("header"),
            .field = color("field"),
            .control = color("control"),
            .outline = color("outline"),
            .selection = color("selection"),
            .text = color("text"),
            .mutedText = color("mutedText"),
            .accent = color("accent"),
            .gold = color("gold"),
            .info = color("info"),
            .warning = color("warning"),
            .danger = color("danger"),
            .backdrop = color("backdrop"),
            .floor = color("floor"),
            .floorAlternate = color("floorAlternate"),
            .wall = color("wall"),
            .solidBorder = color("solidBorder"),
            .ghost = color("ghost"),
            .eye = color("eye"),
            .pupil = color("pupil"),
            .snakes = colors("snakes"),
            .foods = colors("foods"),
            .portals = colors("portals"),
            .isBlocky = json["blocky"].toBool()};
}

QString Theme::title() const
{
    return QCoreApplication::translate("Themes", qUtf8Printable(name));
}

QColor Theme::colorOf(Tone tone) const
{
    const std::array byTone{text, mutedText, accent, gold, info, warning, danger};
    return byTone[static_cast<int>(tone)];
}

QPalette Theme::palette() const
{
    QPalette palette(control, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(mutedText, window, 0.35));
    }
    palette.setColor(QPalette::Window, window);
    palette.setColor(QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, header);
    palette.setColor(QPalette::Button, control);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::ToolTipBase, control);
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::Link, info);
    palette.setColor(QPalette::LinkVisited, info);
    return palette;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](float a, float b) { return float(a + (b - a) * share); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(float(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

} // namespace coil
