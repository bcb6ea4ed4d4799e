#pragma once

#include "app/cli/Console.h"

#include <QCommandLineParser>

namespace coil::cli {

/// One verb of coil-cli. `main()` parses for it, and runs it only with all its arguments.
struct Command {
    struct Argument {
        QString name;
        QString help;
    };

    QString name;
    QString summary;
    QList<Argument> arguments;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const QCommandLineParser&);
};

Command checkCommand();
Command convertCommand();
Command playCommand();
Command scoresCommand();
Command verifyCommand();

} // namespace coil::cli
