#include "ui/editor/document/LevelChecker.h"

#include "core/design/Warnings.h"
#include "core/session/BackgroundPool.h"
#include "ui/editor/document/LevelDocument.h"

#include <QtConcurrentRun>

namespace coil {

LevelChecker::LevelChecker(const LevelDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &LevelDocument::changed, this, &LevelChecker::check);
    connect(&m_work, &QFutureWatcherBase::finished, this, &LevelChecker::finish);
}

void LevelChecker::check()
{
    m_isBehind = std::exchange(m_isBusy, true);
    if (m_isBehind)
        return;
    m_work.setFuture(QtConcurrent::run(backgroundPool(), [level = m_document.level()] {
        const CoursePtr course = makeCourse(level);
        return Findings{course, findFaults(*course), findWarnings(*course)};
    }));
}

void LevelChecker::finish()
{
    m_isBusy = false;
    if (m_isBehind) {
        check();
        return;
    }
    m_findings = m_work.result();
    emit checked();
}

} // namespace coil
