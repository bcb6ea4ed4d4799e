#include "ui/panels/replays/ReplayText.h"

#include "core/formats/GameText.h"
#include "core/formats/Tr.h"
#include "ui/style/Text.h"

namespace coil {
namespace {

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString levelAndScore(const StoredGame& game)
{
    return dotted({levelTitle({.name = game.level.toStdString()}),
                   QLocale().toString(qint64(game.result.score))});
}

QString endOf(const StoredGame& game)
{
    if (game.result.outcome == Outcome::Crashed)
        return crashText(game.crash);
    return outcomeText(game.result);
}

} // namespace

QString replayTitle(const StoredGame& game)
{
    return game.title.isEmpty() ? levelAndScore(game) : game.title;
}

QString replayResult(const StoredGame& game)
{
    return dotted({game.title.isEmpty() ? QString() : levelAndScore(game), endOf(game),
                   gameTimeText(game.result.time)});
}

QString replayOrigin(const StoredGame& game)
{
    QStringList parts{dayText(game.date)};
    if (game.isImported)
        parts << Tr::tr("Imported");
    if (game.seats > 1)
        parts << Tr::tr("%n snake(s)", nullptr, game.seats);
    if (game.playerKind == Seat::Kind::Assisted)
        parts << Tr::tr("With help");
    const bool isNamelessPilot = game.playerKind == Seat::Kind::Computer && game.player.isEmpty();
    return dotted(parts << (isNamelessPilot ? Tr::tr("Autopilot") : game.player));
}

} // namespace coil
