#include "ui/settings/HelpPages.h"

#include "ui/board/ItemPainter.h"
#include "ui/board/TilePainter.h"
#include "ui/settings/KeyMap.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {
namespace {

QString element(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

auto borderPainter(const QColor& color, double dash)
{
    return [color, dash](QPainter& painter) {
        for (const double x : {-0.4, 0.0, 0.4})
            painter.fillRect(QRectF(x - dash / 2, -0.06, dash, 0.12), color);
    };
}

auto itemPainter(Item::Kind kind)
{
    return [kind](QPainter& painter) { paintItem(painter, kind); };
}

} // namespace

HelpPage::HelpPage(const QString& name)
{
    setAccessibleName(name);
    document()->setDocumentMargin(10);
    connect(&Appearance::instance(), &Appearance::changed, this, &HelpPage::rewrite);
}

void HelpPage::rewrite()
{
    setHtml(html());
}

RulesHelp::RulesHelp()
    : HelpPage(tr("Rules"))
{
    rewrite();
}

QString RulesHelp::html()
{
    using Kind = Item::Kind;
    const QStringList parts{
        element("h3", tr("How to play")),
        element("p", tr("Press a direction key to start. Eat to grow, and keep clear of walls and "
                        "snakes, your own too. The line under the level’s name says what wins.")),
        element("p", tr("Turns are queued and taken one a step, so two quick keys make a U-turn. "
                        "The eyes show the turn that comes next.")),
        element("h3", tr("On the board")),
        "<table cellpadding=3>",
        legendRow(tr("Food"), tr("Scores, and makes you longer."),
                  [](QPainter& painter) { paintFood(painter, theme().food(0)); }),
        legendRow(tr("Wall"), tr("Ends the game."),
                  [](QPainter& painter) { paintWall(painter, 0); }),
        legendRow(tr("Solid border"), tr("As deadly as a wall."),
                  borderPainter(theme().solidBorder, 0.42)),
        legendRow(tr("Open border"),
                  tr("Leads to the opposite edge. When its dashes swell, it is about to close."),
                  borderPainter(theme().info, 0.22)),
        legendRow(tr("Portal"), tr("Leads to the other place with the same letter."),
                  [](QPainter& painter) { paintPortal(painter, Tile::portal(0)); }),
        legendRow(tr("One-way exit"), tr("A portal lets you out here, but not back in."),
                  [](QPainter& painter) { paintPortal(painter, Tile::portalExit(1)); }),
        legendRow(tr("Bonus"), tr("Worth five foods when new, and less the longer it lies."),
                  itemPainter(Kind::Bonus)),
        legendRow(tr("Shrinking food"), tr("Makes you shorter."), itemPainter(Kind::Shrink)),
        legendRow(tr("Poison"), tr("Ends the game."), itemPainter(Kind::Poison)),
        legendRow(tr("Crack"), tr("A wall is about to rise here."), itemPainter(Kind::Crack)),
        "</table>",
        element("h3", tr("With several snakes")),
        element("p", tr("All move at once, and heads that meet both crash. The last snake alive "
                        "wins, or the first to reach the level’s goal."))};
    return parts.join("");
}

QString RulesHelp::legendRow(const QString& name, const QString& meaning,
                             const std::function<void(QPainter&)>& paint)
{
    constexpr int side = 36;
    constexpr int cellSize = 28;
    QImage picture(QSize(side, side) * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    flat::fillRounded(painter, {0, 0, side, side}, mixed(theme().floor, theme().backdrop, 0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(cellSize, cellSize);
    paint(painter);
    painter.end();

    const QString address = "legend:" + name.toUtf8().toHex();
    document()->addResource(QTextDocument::ImageResource, QUrl(address), picture);
    return QString("<tr><td><img src='%1'></td><td valign=middle style='white-space: nowrap; "
                   "padding: 0 12px 0 6px'>%2</td><td valign=middle>%3</td></tr>")
        .arg(address, element("b", name), meaning.toHtmlEscaped());
}

KeysHelp::KeysHelp(const KeyMap& keys)
    : HelpPage(tr("Keys"))
    , m_keys(keys)
{
    connect(&keys, &KeyMap::changed, this, &KeysHelp::rewrite);
    rewrite();
}

QString KeysHelp::html()
{
    QString page = element("p", tr("Keys can be changed in the settings."));
    for (const QString& group : m_keys.groups()) {
        page += element("h3", group) + "<table width=100% cellpadding=2>";
        for (const Binding& binding : m_keys.bindings()) {
            if (binding.group == group && !binding.keys.isEmpty())
                page += QString("<tr><td width=50%>%1</td><td width=50%>%2</td></tr>")
                            .arg(binding.title.toHtmlEscaped(), element("b", binding.keyNames()));
        }
        page += "</table>";
    }
    return page;
}

} // namespace coil
