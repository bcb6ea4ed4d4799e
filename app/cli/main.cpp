#include "app/cli/Command.h"
#include "core/formats/Tr.h"
#include "core/language/Language.h"

#include <QCoreApplication>

#include <cstdio>

using namespace coil;
using namespace coil::cli;

namespace {

QList<Command> allCommands()
{
    return {checkCommand(), convertCommand(), playCommand(), verifyCommand(), scoresCommand()};
}

QString overview(const QList<Command>& commands)
{
    QString text = Tr::tr("Usage: coil-cli COMMAND [options]") + "\n\n";
    for (const Command& command : commands)
        text += QString("  %1 %2\n").arg(command.name, -9).arg(command.summary);
    return text + '\n'
           + Tr::tr("coil-cli COMMAND --help lists a command's options.\n"
                    "Exit status: 0 done, 1 bad input, 2 bad usage.");
}

ExitStatus runCommand(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    parser.addOptions(command.options);
    QStringList syntax{command.name};
    for (const Command::Argument& argument : command.arguments) {
        parser.addPositionalArgument(argument.name, argument.help);
        syntax << argument.name;
    }

    // The verb stands where the parser expects, and skips, the program's name.
    if (!parser.parse(words))
        return refuseUsage(parser.errorText());
    if (parser.isSet("help")) {
        const QString usage = Tr::tr("Usage: coil-cli %1 [options]").arg(syntax.join(' '));
        printLine(usage + '\n' + parser.helpText().section('\n', 1).trimmed());
        return ExitStatus::Done;
    }
    if (parser.positionalArguments().size() != command.arguments.size())
        return refuseUsage(Tr::tr("expected “%1”").arg(syntax.join(' ')));
    return command.run(parser);
}

ExitStatus dispatch(const QStringList& words)
{
    const QString verb = words.value(0);
    const QList<Command> commands = allCommands();
    for (const Command& command : commands) {
        if (command.name == verb)
            return runCommand(command, words);
    }
    if (verb == "--help" || verb == "-h")
        printLine(overview(commands));
    else if (verb == "--version" || verb == "-v")
        printLine("coil-cli " + QCoreApplication::applicationVersion());
    else
        return refuseUsage(words.isEmpty() ? Tr::tr("a command is needed")
                                           : Tr::tr("unknown command “%1”").arg(verb));
    return ExitStatus::Done;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // The desktop app's name, because the two share their data.
    QCoreApplication::setApplicationName("coil");
    QCoreApplication::setApplicationVersion(COIL_VERSION);
    const Translation translation(Language::ofSystem());

    ExitStatus status = dispatch(QCoreApplication::arguments().mid(1));
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        status = refuseInput({Tr::tr("the output could not be written")});
    return static_cast<int>(status);
}
