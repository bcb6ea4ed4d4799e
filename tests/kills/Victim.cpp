// Plays numbered games and saves them without pause, so that a kill falls in a write. It says
// what is safe, and kills.sh holds it to that. With --recover it only recovers and checks.

#include "core/formats/ReplayFile.h"
#include "core/library/GameKeeper.h"
#include "tests/support/Replays.h"

#include <QCoreApplication>

#include <cstdio>

using namespace coil;

namespace {

constexpr int stepsASave = 40;
constexpr int stepsAGame = 3 * stepsASave;

void say(const char* word, int game, std::int64_t steps)
{
    std::printf("%s %d %d\n", word, game, int(steps));
    std::fflush(stdout);
}

Replay numberedGame(int number, std::int64_t steps)
{
    return test::recordCycle(test::emptyLevel(20, 20), steps, {.name = std::to_string(number)});
}

bool isSound(Database& database)
{
    const QList<StoredGame> latest = findGames(database, {}, 0, 50);
    return database.value("PRAGMA integrity_check") == "ok"
           && std::all_of(latest.begin(), latest.end(), [&](const StoredGame& game) {
                  const Result<Replay> replay = loadGame(database, game.id);
                  return replay && verifyReplay(*replay) && game.result.steps == stepsAGame;
              });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("coil");
    GameLibrary library;
    GameKeeper keeper(library);
    QObject::connect(&library, &GameLibrary::troubled,
                     [](const QString& message) { qFatal("%s", qPrintable(message)); });
    const auto settle = [&] {
        keeper.waitUntilIdle();
        QCoreApplication::processEvents();
    };

    const std::optional<PlayedReplay> resumed = keeper.recover(GameKeeper::Resume::Yes);
    settle();
    const bool onlyChecks = QCoreApplication::arguments().contains("--recover");
    int number = 0;
    bool isRight = true;
    const auto failure = StoreFile().read([&](Database& database) {
        number = database.value("SELECT count(*) + 1 FROM games").toInt();
        isRight = !onlyChecks || isSound(database);
    });
    std::int64_t steps = resumed ? resumed->replay.result.steps : 0;
    if (failure || !isRight
        || (resumed && !test::isSameReplay(resumed->replay, numberedGame(number, steps))))
        return 1;
    say("at", number, steps);

    while (!onlyChecks) {
        steps += stepsASave;
        if (steps < stepsAGame) {
            keeper.keepProgress(numberedGame(number, steps));
        } else {
            keeper.keepFinished(numberedGame(number++, steps));
            steps = 0;
        }
        settle();
        say("at", number, steps);
    }
    return 0;
}
