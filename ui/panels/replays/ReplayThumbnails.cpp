#include "ui/panels/replays/ReplayThumbnails.h"

#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "core/session/BackgroundPool.h"
#include "ui/board/Thumbnail.h"
#include "ui/style/Appearance.h"

#include <QtConcurrentRun>

namespace coil {
namespace {

/// More than the tallest screen shows at once.
constexpr int mostRowsSeen = 80;
/// A picture is not worth more than a moment, so a longer game shows how it stood then.
constexpr std::int64_t mostStepsPlayed = 5'000'000;

std::optional<Board> boardAtEnd(const Result<Replay>& replay)
{
    if (!replay)
        return std::nullopt;
    Game game = replay->start();
    replay->playOn(game, mostStepsPlayed);
    return game.board();
}

} // namespace

ReplayThumbnails::ReplayThumbnails(GameLibrary& library, QObject* parent)
    : QObject(parent)
    , m_library(library)
    , m_pictures(qsizetype{2} * mostRowsSeen)
{
    connect(&Appearance::instance(), &Appearance::changed, this, [this] { m_pictures.clear(); });
    connect(&m_end, &QFutureWatcherBase::finished, this, &ReplayThumbnails::finish);
}

QImage ReplayThumbnails::pictureOf(GameId id, double pixelRatio)
{
    if (std::exchange(m_pixelRatio, pixelRatio) != pixelRatio)
        m_pictures.clear();
    if (const QImage* picture = m_pictures.object(id))
        return *picture;
    if (m_inHand == id)
        return {};
    // The latest order goes first: after a fast scroll, the earlier ones are out of sight.
    m_orders.removeOne(id);
    m_orders.prepend(id);
    m_orders.resize(std::min<qsizetype>(m_orders.size(), mostRowsSeen));
    makeNext();
    return {};
}

void ReplayThumbnails::makeNext()
{
    if (m_inHand || m_orders.isEmpty())
        return;
    const GameId id = m_inHand.emplace(m_orders.takeFirst());
    m_library.ask(
        this, [id](Database& database) { return loadGame(database, id); },
        [this](const Result<Replay>& replay) {
            m_end.setFuture(QtConcurrent::run(backgroundPool(), boardAtEnd, replay));
        });
}

void ReplayThumbnails::finish()
{
    const std::optional<Board> end = m_end.result();
    m_pictures.insert(*m_inHand,
                      new QImage(end ? thumbnailOf(*end, size, m_pixelRatio) : QImage()));
    m_inHand.reset();
    emit pictureMade();
    makeNext();
}

} // namespace coil
