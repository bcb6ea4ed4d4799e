#include "ui/sound/SoundThread.h"

#include "tests/support/TestRunner.h"

#include <QSemaphore>
#include <QTest>

using namespace coil;

class EchoingSpeaker : public QObject, public Speaker {
    Q_OBJECT
    Q_INTERFACES(coil::Speaker)

public:
    void play(Sound /*sound*/, double gain) override { emit played(gain); }

signals:
    void played(double /*gain*/);
};

class SoundThreadTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowDeviceHoldsNobodyUpAndIsClosedAtTheEnd()
    {
        QSemaphore deviceOpens;
        QObject listener;
        double heard = 0;
        bool wasWaitedFor = false;
        bool isClosed = false;
        {
            SoundThread sounds([&] {
                wasWaitedFor = !deviceOpens.tryAcquire(1, 5000);
                auto* speaker = new EchoingSpeaker;
                connect(speaker, &EchoingSpeaker::played, &listener,
                        [&](double gain) { heard = gain; });
                connect(speaker, &QObject::destroyed, [&] { isClosed = true; });
                return speaker;
            });
            sounds.prepare();
            deviceOpens.release();
            // Again and again, since on a busy machine one may be dropped as late.
            QVERIFY(QTest::qWaitFor([&] {
                sounds.play(Sound::Eat, 0.5);
                return heard == 0.5;
            }));
        }
        QVERIFY(!wasWaitedFor);
        QVERIFY(isClosed);
    }
};

COIL_TEST(SoundThreadTest)
#include "SoundThreadTest.moc"
