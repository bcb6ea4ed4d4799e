#pragma once

#include "core/formats/Result.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace coil::cli {

enum class ExitStatus : std::uint8_t { Done, BadInput, BadUsage };

void printLine(const QByteArray& utf8);
void printLine(const QString& text);
void printJson(const QJsonObject& object);

/// Each says what is wrong on standard error and returns the status to exit with.
ExitStatus refuseInput(const Error& error);
ExitStatus refuseUsage(const QString& cause);

QCommandLineOption jsonOption();

/// An option's value as a whole number within a range.
Result<qint64> wholeNumberOption(const QCommandLineParser& parser, const QString& name, qint64 min,
                                 qint64 max);

} // namespace coil::cli
