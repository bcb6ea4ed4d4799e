#include "ui/panels/levels/LevelListModel.h"

#include "core/formats/GameText.h"

#include <QDir>

namespace coil {
namespace {

QString detailOf(const LevelEntry& entry)
{
    switch (entry.state) {
    case LevelEntry::State::Unread:
        return {};
    case LevelEntry::State::Playable:
        return rulesSummary(entry.rules);
    case LevelEntry::State::Draft:
        return LevelListModel::tr("Draft: %1").arg(entry.error.cause);
    case LevelEntry::State::Broken:
        break;
    }
    const Error& error = entry.error;
    return error.place.line > 0
               ? LevelListModel::tr("Line %1: %2").arg(error.place.line).arg(error.cause)
               : error.cause;
}

QString toolTipOf(const LevelEntry& entry)
{
    QStringList lines{entry.name};
    if (!entry.author.isEmpty())
        lines << LevelListModel::tr("By %1").arg(entry.author);
    if (entry.size.isValid())
        lines << QString("%1×%2").arg(entry.size.width()).arg(entry.size.height());
    lines << detailOf(entry);
    if (!entry.path.startsWith(':'))
        lines << QDir::toNativeSeparators(entry.path);
    return "<p>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace

LevelListModel::LevelListModel(const QString& folder, QObject* parent)
    : QAbstractListModel(parent)
    , m_folder(folder)
{
    connect(&m_folder, &LevelFolder::aboutToRelist, this, &LevelListModel::beginResetModel);
    connect(&m_folder, &LevelFolder::relisted, this, &LevelListModel::endResetModel);
    connect(&m_folder, &LevelFolder::entriesRead, this,
            [this](int first, int last) { emit dataChanged(index(first), index(last)); });
}

int LevelListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_folder.entries().size());
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const LevelEntry& entry = m_folder.entries()[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.name;
    case Qt::ToolTipRole:
        return toolTipOf(entry);
    case Qt::AccessibleDescriptionRole:
    case DetailRole:
        return detailOf(entry);
    case PathRole:
        return entry.path;
    case EntryRole:
        return QVariant::fromValue(entry);
    case SearchRole:
        return QStringList{entry.name, entry.author, entry.path.mid(m_folder.path().size()),
                           detailOf(entry)}
            .join('\n');
    default:
        return {};
    }
}

} // namespace coil
