#include "ui/sound/SoundThread.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QPluginLoader>

namespace coil {
namespace {

/// A sound that comes later than this would seem to belong to something else.
constexpr int latestSoundMs = 250;

thread_local bool isSoundThread = false;

/// Qt Multimedia warns when there is no sound server, outside any logging category. Returns
/// the handler of all other messages; a thread that warns during the first call waits for it here.
QtMessageHandler dropWarningsOfSoundThread()
{
    static const QtMessageHandler next = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!isSoundThread || type == QtFatalMsg)
                dropWarningsOfSoundThread()(type, context, message);
        });
    return next;
}

} // namespace

SoundThread::SoundThread(Loader load)
    : m_load(std::move(load))
{
}

SoundThread::~SoundThread()
{
    m_thread.quit();
    m_thread.wait();
}

void SoundThread::prepare()
{
    if (m_worker)
        return;
    dropWarningsOfSoundThread();
    m_worker = new QObject;
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    QMetaObject::invokeMethod(m_worker, [this] {
        isSoundThread = true;
        if (QObject* plugin = m_load()) {
            plugin->setParent(m_worker);
            m_speaker = qobject_cast<Speaker*>(plugin);
        }
    });
    m_thread.start();
}

void SoundThread::play(Sound sound, double gain)
{
    prepare();
    QMetaObject::invokeMethod(m_worker, [this, sound, gain, due = QDeadlineTimer(latestSoundMs)] {
        if (m_speaker && !due.hasExpired())
            m_speaker->play(sound, gain);
    });
}

QObject* SoundThread::loadPlugin()
{
    const QDir programs(QCoreApplication::applicationDirPath());
    return QPluginLoader(programs.filePath(COIL_SPEAKER_PLUGIN)).instance();
}

} // namespace coil
