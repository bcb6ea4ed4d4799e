#include "app/cli/Console.h"

#include "core/formats/Tr.h"

#include <QJsonDocument>

#include <cstdio>

namespace coil::cli {
namespace {

void writeLine(std::FILE* stream, const QByteArray& utf8)
{
    std::fwrite(utf8.constData(), 1, utf8.size(), stream);
    std::fputc('\n', stream);
}

} // namespace

void printLine(const QByteArray& utf8)
{
    writeLine(stdout, utf8);
}

void printLine(const QString& text)
{
    printLine(text.toUtf8());
}

void printJson(const QJsonObject& object)
{
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

ExitStatus refuseInput(const Error& error)
{
    writeLine(stderr, error.toString().toUtf8());
    return ExitStatus::BadInput;
}

ExitStatus refuseUsage(const QString& cause)
{
    writeLine(stderr, Tr::tr("coil-cli: %1 (see coil-cli --help)").arg(cause).toUtf8());
    return ExitStatus::BadUsage;
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print JSON, one object a line.")};
}

Result<qint64> wholeNumberOption(const QCommandLineParser& parser, const QString& name, qint64 min,
                                 qint64 max)
{
    bool isNumber = false;
    const qint64 value = parser.value(name).toLongLong(&isNumber);
    if (!isNumber || value < min || value > max)
        return Error{
            Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”")
                .arg(name, QString::number(min), QString::number(max), parser.value(name))};
    return value;
}

} // namespace coil::cli
