#pragma once

#include "core/formats/Result.h"
#include "core/library/GameExport.h"

#include <QFutureWatcher>

namespace coil {

/// Writes every game to a file on another thread, with progress and a way to cancel. It deletes
/// itself when it is done.
class ExportJob : public QObject {
    Q_OBJECT

public:
    ExportJob(const QString& dataFolder, const QString& path, ExportFormat format, QWidget* parent);
    ~ExportJob() override;

signals:
    /// Not after a cancel. With no error, the file is complete.
    void finished(const std::optional<coil::Error>& error);

private:
    QFutureWatcher<std::optional<Error>> m_watcher;
};

} // namespace coil
