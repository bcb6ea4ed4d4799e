#pragma once

#include "ui/sound/Speaker.h"

#include <QThread>

#include <functional>

namespace coil {

/// Loads the speaker plugin when it is first wanted and talks to it on a thread of its own, so
/// that no device, slow or missing, can delay a frame.
class SoundThread : public QObject {
    Q_OBJECT

public:
    /// Is called on the thread, and gives an object that is a `Speaker`, or null.
    using Loader = std::function<QObject*()>;

    explicit SoundThread(Loader load = loadPlugin);
    ~SoundThread() override;

public slots:
    void prepare();
    void play(coil::Sound sound, double gain);

private:
    static QObject* loadPlugin();

    Loader m_load;
    QThread m_thread;
    QObject* m_worker = nullptr;  ///< Lives in the thread, and owns the plugin's object.
    Speaker* m_speaker = nullptr; ///< For the thread alone. Null in a build without sound.
};

} // namespace coil
