#pragma once

#include "core/game/Course.h"

#include <QFutureWatcher>

namespace coil {

class LevelDocument;

/// The problems of one state of a level.
struct Findings {
    CoursePtr course; ///< The level that was checked; null until one has been.
    std::vector<Problem> faults;
    std::vector<Problem> warnings;
};

/// Checks a document's level after each change, off the GUI thread. States that come and go
/// while one is being checked are skipped.
class LevelChecker : public QObject {
    Q_OBJECT

public:
    explicit LevelChecker(const LevelDocument& document, QObject* parent = nullptr);

    /// They may be a moment behind the document.
    const Findings& findings() const { return m_findings; }

signals:
    void checked();

private:
    void check();
    void finish();

    const LevelDocument& m_document;
    QFutureWatcher<Findings> m_work;
    Findings m_findings;
    bool m_isBusy = false;
    bool m_isBehind = false;
};

} // namespace coil
