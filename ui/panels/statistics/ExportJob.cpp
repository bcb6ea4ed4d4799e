#include "ui/panels/statistics/ExportJob.h"

#include "core/formats/SafeFile.h"
#include "core/library/StoreFile.h"

#include <QProgressDialog>
#include <QtConcurrentRun>

namespace coil {
namespace {

void exportToFile(QPromise<std::optional<Error>>& promise, const StoreFile& store,
                  const QString& path, ExportFormat format)
{
    promise.setProgressRange(0, 100);
    QByteArray text;
    const std::optional<StoreFailure> failure = store.read([&](Database& database) {
        text = exportGames(database, format, [&](int percent) {
            promise.setProgressValue(percent);
            return !promise.isCanceled();
        });
    });
    if (!promise.isCanceled())
        promise.addResult(failure ? Error{failure->cause, {}, store.path()}
                                  : writeSafely(path, text));
}

} // namespace

ExportJob::ExportJob(const QString& dataFolder, const QString& path, ExportFormat format,
                     QWidget* parent)
    : QObject(parent)
{
    auto* dialog = new QProgressDialog(tr("Exporting your games…"), tr("Cancel"), 0, 100, parent);
    dialog->setMinimumDuration(400);
    dialog->setValue(0);
    connect(dialog, &QProgressDialog::canceled, &m_watcher, &QFutureWatcherBase::cancel);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, dialog,
            &QProgressDialog::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this, dialog] {
        dialog->deleteLater();
        deleteLater();
        if (!m_watcher.isCanceled())
            emit finished(m_watcher.result());
    });
    m_watcher.setFuture(QtConcurrent::run(exportToFile, StoreFile(dataFolder), path, format));
}

ExportJob::~ExportJob()
{
    m_watcher.waitForFinished();
}

} // namespace coil
