#include "app/cli/Command.h"
#include "app/cli/GameReport.h"
#include "core/formats/ReplayFile.h"
#include "core/formats/Tr.h"

namespace coil::cli {
namespace {

ExitStatus runVerify(const QCommandLineParser& parser)
{
    const Result<Replay> replay = loadReplay(parser.positionalArguments().first());
    if (!replay)
        return refuseInput(replay.error());
    printResult(replay->seed, replay->result, parser.isSet("json"));
    return ExitStatus::Done;
}

} // namespace

Command verifyCommand()
{
    return {"verify",
            Tr::tr("Play a replay again, and fail if its recorded result is not true."),
            {{"REPLAY", Tr::tr("A .coilreplay file.")}},
            {jsonOption()},
            runVerify};
}

} // namespace coil::cli
