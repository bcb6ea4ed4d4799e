#pragma once

#include "core/formats/Tr.h"
#include "core/session/BackgroundPool.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace coil {

/// Runs `work(promise)` on another thread, and gives its one result to `take` on this one. Should
/// it last, a dialog shows its progress. Cancelling there, or deleting the returned object or
/// `window`, cancels the promise, and `take` is then not called.
template <typename Value, typename Work, typename Take>
QObject* startSlowJob(QWidget& window, const QString& label, Work work, Take take)
{
    constexpr int unnoticedMs = 500;
    auto* dialog = new QProgressDialog(label, Tr::tr("Cancel"), 0, 0, &window);
    dialog->setMinimumDuration(unnoticedMs);
    dialog->setAutoReset(false);
    dialog->setValue(0);

    QFuture<Value> future = QtConcurrent::run(
        backgroundPool(), [work = std::move(work)](QPromise<Value>& promise) { work(promise); });
    auto* watcher = new QFutureWatcher<Value>(dialog);
    const auto cancel = [future]() mutable { future.cancel(); };
    QObject::connect(dialog, &QProgressDialog::canceled, cancel);
    QObject::connect(dialog, &QObject::destroyed, cancel);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, dialog,
                     &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, dialog,
                     &QProgressDialog::setValue);
    QObject::connect(watcher, &QFutureWatcherBase::finished, dialog, [dialog, future, take] {
        dialog->reset();
        dialog->hide();
        dialog->deleteLater();
        if (!future.isCanceled())
            take(future.result());
    });
    watcher->setFuture(future);
    return dialog;
}

} // namespace coil
