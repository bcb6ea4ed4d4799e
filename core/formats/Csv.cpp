#include "core/formats/Csv.h"

#include <QByteArrayList>

namespace coil {
namespace {

QByteArray csvCell(const QVariant& cell)
{
    QString text = cell.toString();
    if (cell.typeId() != QMetaType::QString)
        return text.toUtf8();
    const QString visible = text.trimmed();
    if (!visible.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(visible.front()))
        text.prepend('\'');
    // Semicolons and tabs too, since some spreadsheets split cells at those.
    const bool needsQuotes = std::any_of(text.cbegin(), text.cend(), [](QChar character) {
        return QStringView(u",;\"\t\r\n").contains(character);
    });
    return needsQuotes ? '"' + text.toUtf8().replace('"', "\"\"") + '"' : text.toUtf8();
}

} // namespace

QByteArray csvLine(const QVariantList& cells)
{
    QByteArrayList texts;
    for (const QVariant& cell : cells)
        texts << csvCell(cell);
    return texts.join(',');
}

} // namespace coil
