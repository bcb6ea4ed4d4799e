#include "ui/editor/files/Recovery.h"

#include "core/formats/LevelReader.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/SafeFile.h"
#include "core/formats/TextFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace coil {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved"};
}

std::unique_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // However old a lock is, it holds for as long as its process lives.
    lock->setStaleLockTime(0);
    return lock;
}

QByteArray draftJson(const Draft& draft)
{
    return QJsonDocument(QJsonObject{{"path", draft.origin.path},
                                     {"digest", QString::fromLatin1(draft.origin.digest.toHex())},
                                     {"level", QString::fromUtf8(levelText(draft.level))}})
        .toJson();
}

Result<Draft> readDraft(const QString& path)
{
    const Result<QByteArray> bytes = readBytes(path, 4 * maxLevelFileMiB);
    if (!bytes)
        return bytes.error();
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    const Result<ParsedLevel> parsed = parseLevel(json["level"].toString());
    if (!parsed)
        return Error{parsed.error().cause, {}, path};
    return Draft{
        parsed->level,
        {json["path"].toString(), QByteArray::fromHex(json["digest"].toString().toLatin1())}};
}

} // namespace

QStringList Recovery::orphans()
{
    QStringList paths;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (lockFor(file.filePath())->tryLock(0))
            paths << file.filePath();
    }
    return paths;
}

Recovery::Recovery(QObject* parent)
    : QObject(parent)
{
    // One thread, so that copies are written in order.
    m_writer.setMaxThreadCount(1);
    abandon();
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

void Recovery::keep(Draft draft)
{
    m_writer.clear();
    m_writer.start([this, draft = std::move(draft)] {
        recoveryFolder().mkpath(".");
        if (!m_lock->isLocked())
            m_lock->tryLock(0);
        if (const std::optional<Error> error = writeSafely(m_path, draftJson(draft)))
            QMetaObject::invokeMethod(this, [this, error] { emit failed(*error); });
    });
}

void Recovery::discard()
{
    m_writer.clear();
    m_writer.waitForDone();
    QFile::remove(m_path);
    m_lock->unlock();
}

std::optional<Result<Draft>> Recovery::adopt(const QString& orphan)
{
    discard();
    use(orphan);
    if (m_lock->tryLock(0) && QFileInfo::exists(orphan))
        return readDraft(orphan);
    abandon();
    return std::nullopt;
}

void Recovery::abandon()
{
    use(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"));
}

void Recovery::use(const QString& path)
{
    m_writer.waitForDone();
    m_path = path;
    m_lock = lockFor(path);
}

} // namespace coil
