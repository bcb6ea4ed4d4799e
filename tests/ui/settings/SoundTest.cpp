#include "tests/support/DesktopFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/sound/Tunes.h"

#include <QSignalSpy>

using namespace coil;

class SoundTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;

    /// The names of the sounds of a game in which the snake goes straight on.
    static QString heardIn(Fixture& app, const QString& level, int ms, Qt::Key key = Qt::Key_Right)
    {
        const QSignalSpy played(&app.desktop().sounds(), &Sounds::played);
        app.playText("food-period: 3600/step: 100/" + level);
        Fixture::press(key);
        app.run(ms);
        QStringList names;
        for (const QVariantList& arguments : played)
            names << soundNames[static_cast<int>(arguments[0].value<Sound>())];
        return names.join(' ');
    }

private slots:
    void eachEventHasItsSound_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<int>("ms");
        QTest::addColumn<QString>("heard");
        QTest::newRow("nothing") << "..>......./.........." << 300 << "";
        QTest::newRow("food") << "..>*....../.........." << 300 << "eat";
        QTest::newRow("bonus") << "border: open/bonus-every: 1/..>*....../##########" << 1200
                               << "eat bonus";
        QTest::newRow("portal") << "..>A....../A........." << 300 << "portal";
        QTest::newRow("crash") << "..>#....../.........." << 300 << "crash";
        QTest::newRow("once for each closing")
            << "border: timed/border-period: 1/..>" + QString(50, '.') + "/" + QString(53, '.')
            << 4200 << "warning warning";
    }
    void eachEventHasItsSound()
    {
        QFETCH(const QString, level);
        QFETCH(const int, ms);
        QFETCH(const QString, heard);
        Fixture app;
        QCOMPARE(heardIn(app, level, ms), heard);
    }

    void aRecordIsHeardAfterTheEnding()
    {
        Fixture app;
        const QString level = "..>**#/..*..#/######";
        QCOMPARE(heardIn(app, level, 500, Qt::Key_Down), "eat crash");
        app.desktop().saver().keeper().waitUntilIdle();
        app.play().restart();
        // The library answers in order, so the best game is known by then.
        bool isAnswered = false;
        app.desktop().library().ask(
            this, [](Database&) { return true; }, [&](bool) { isAnswered = true; });
        QTRY_VERIFY(isAnswered);
        QCOMPARE(heardIn(app, level, 500), "eat eat crash record");
    }

    void muteAndNoVolumeDoNotEvenWakeTheSpeaker()
    {
        Fixture app;
        Sounds& sounds = app.desktop().sounds();
        const QSignalSpy expected(&sounds, &Sounds::expected);
        sounds.setMuted(true);
        QCOMPARE(heardIn(app, "..>*#/.....", 300), "");
        sounds.setMuted(false);
        sounds.setVolume(0);
        QCOMPARE(heardIn(app, "..>*#/.....", 300), "");
        QCOMPARE(expected.size(), 0);
        sounds.setVolume(50);
        QCOMPARE(heardIn(app, "..>*..../........", 300), "eat");
        QCOMPARE(expected.size(), 1);
    }

    void effectsAreShortAudibleAndNeitherClipNorClick()
    {
        for (std::size_t index = 0; index < soundNames.size(); ++index) {
            const std::vector<double> samples = synth::render(synth::tuneOf(Sound(index)));
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY2(std::ssize(samples) < synth::sampleRate * 3 / 2, soundNames[index]);
            QVERIFY2(highest > 0.25 && highest <= 1 && lowest >= -1, soundNames[index]);
            QVERIFY2(std::abs(samples.front()) + std::abs(samples.back()) < 0.001,
                     soundNames[index]);
        }
    }

    void aWaveFileHasTheStandardHeader()
    {
        QCOMPARE(QByteArray::fromStdString(synth::waveFile({1, -1})).toHex(),
                 "524946462800000057415645666d7420100000000100010044ac0000885801000200100064617461"
                 "04000000ff7f0180");
    }
};

COIL_TEST(SoundTest)
#include "SoundTest.moc"
