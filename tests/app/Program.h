#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace coil::test {

struct Run {
    int status = -1; ///< Stays -1 after a crash or a hang.
    QString output;
    QString errors;

    QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
    QJsonObject json(int line = 0) const
    {
        return QJsonDocument::fromJson(lines().value(line).toUtf8()).object();
    }
};

/// Runs one of the built programs with no display.
inline Run runProgram(const QString& name, const QStringList& arguments,
                      const QByteArray& input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(COIL_BIN_DIR "/" + name, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline Run runCli(const QStringList& arguments, const QByteArray& input = {})
{
    return runProgram("coil-cli", arguments, input);
}

} // namespace coil::test
