#include "core/formats/Tr.h"
#include "core/language/Language.h"
#include "ui/style/Appearance.h"
#include "ui/window/DesktopHost.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace coil;

namespace {

constexpr int badUsage = 2;

/// Answers --help and --version, and refuses bad usage, before any display is needed.
std::optional<int> readArguments(QCommandLineParser& parser, int argc, char** argv)
{
    const QCoreApplication console(argc, argv);
    const Translation translation(Language::ofSystem());
    parser.setApplicationDescription(Tr::tr("Snake for the desktop."));
    parser.addOptions({{{"h", "help"}, Tr::tr("Show this help.")},
                       {{"v", "version"}, Tr::tr("Show the version.")}});
    // QApplication reads these later. A session manager passes the first when it starts Coil again.
    for (const char* name : {"session", "display", "geometry", "platform", "platformtheme"}) {
        QCommandLineOption option(name, {}, name);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addPositionalArgument("FILE", Tr::tr("A level, a replay, or a built-in level's name."),
                                 "[FILE]");

    const bool isParsed = parser.parse(QCoreApplication::arguments());
    if (!isParsed || parser.positionalArguments().size() > 1) {
        const QString cause = isParsed ? Tr::tr("only one file can be opened") : parser.errorText();
        std::fprintf(stderr, "coil: %s\n", qPrintable(cause));
        return badUsage;
    }
    if (parser.isSet("help"))
        std::fputs(qPrintable(parser.helpText()), stdout);
    else if (parser.isSet("version"))
        std::printf("coil %s\n", COIL_VERSION);
    else
        return std::nullopt;
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("coil");
    // Names the settings' folder and, unlike an organisation's name, adds no level to the data's.
    QCoreApplication::setOrganizationDomain("coil");
    QCoreApplication::setApplicationVersion(COIL_VERSION);
    QCommandLineParser parser;
    if (const std::optional<int> status = readArguments(parser, argc, argv))
        return *status;

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Coil");
    QApplication::setWindowIcon(QIcon(":/icons/coil.svg"));
    QApplication::setDesktopFileName("coil");
    Appearance::instance().restore();

    const Clock clock;
    DesktopHost host(clock);
    host.desktop().start(parser.positionalArguments().value(0));
    return QApplication::exec();
}
