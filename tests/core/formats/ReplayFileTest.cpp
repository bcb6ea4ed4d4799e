#include "core/formats/ReplayFile.h"

#include "core/formats/Csv.h"
#include "core/formats/LevelReader.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayRecord.h"
#include "core/formats/TurnCoding.h"
#include "tests/support/Files.h"
#include "tests/support/Replays.h"
#include "tests/support/TestRunner.h"

#include <QCborArray>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::test;

class ReplayFileTest : public QObject {
    Q_OBJECT

    static Replay sample() { return recordMoves("name: Bend/goal: 1/..>./...*", "RD"); }

    static QString refusalOf(const Result<Replay>& replay)
    {
        return replay ? "accepted" : replay.error().cause;
    }

    QTemporaryDir m_folder;

private slots:
    void randomGamesComeBackWhole()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 200; ++round) {
            const CoursePtr course = randomCourse(random, maxSnakes);
            const std::vector<Seat> seats(course->topology.starts().size(),
                                          {Seat::Kind(round % 3), "玩家\n=1"});
            Replay replay = record(course, maxSeed - round, seats, round * 3,
                                   [&](const Board& board) { return wander(board, random); });
            replay.daily = round % 2 ? "2027-01-31" : "";
            const Result<Replay> read = parseReplay(replayBytes(replay));
            QCOMPARE(refusalOf(read), "accepted");
            QVERIFY(isSameReplay(*read, replay));
            QVERIFY(verifyReplay(*read));
        }
    }

    void aStepTakesLessThanAByte_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<int>("percentTurning");
        QTest::addColumn<double>("mostBytesAStep");
        QTest::newRow("never turning") << 1 << 0 << 0.001;
        QTest::newRow("at random") << 1 << 67 << 0.22;
        QTest::newRow("six, turning every third step") << 6 << 33 << 1.0;
    }

    void aStepTakesLessThanAByte()
    {
        QFETCH(int, seats);
        QFETCH(int, percentTurning);
        QFETCH(double, mostBytesAStep);
        std::mt19937 random(1);
        std::vector<Turns> turns(30'000);
        Turns last;
        for (Turns& step : turns) {
            for (int seat = 0; seat < seats; ++seat) {
                if (int(random() % 100) < percentTurning)
                    last.set(seat, turnedClockwise(last[seat], random() % 2 ? 1 : 3));
            }
            step = last;
        }
        const QByteArray packed = packTurns(turns, seats);
        QCOMPARE_LE(double(packed.size()) / double(turns.size()), mostBytesAStep);
        QVERIFY(unpackTurns(packed, std::ssize(turns), seats) == turns);
    }

    void everyCutIsRefusedAsCut()
    {
        const QByteArray bytes = replayBytes(sample());
        for (qsizetype size = 1; size < bytes.size(); ++size)
            QVERIFY(refusalOf(parseReplay(bytes.left(size))).contains("cut short"));
    }

    void everyChangedBitIsRefused()
    {
        const QByteArray bytes = replayBytes(sample());
        for (qsizetype bit = 0; bit < bytes.size() * 8; ++bit) {
            QByteArray changed = bytes;
            changed[bit / 8] = char(changed[bit / 8] ^ 1 << bit % 8);
            QVERIFY(!parseReplay(changed));
        }
        QVERIFY(refusalOf(parseReplay(bytes + '\n')).contains("altered"));
    }

    void otherFilesAreRefusedByName()
    {
        QVERIFY(refusalOf(parseReplay("name: Bend\n")).contains("not a Coil replay"));
        QVERIFY(
            refusalOf(parseReplay(replayBytes(sample()).replace(5, 1, "\2"))).contains("newer"));

        QFile large(writeFile(m_folder.filePath("large"), replayBytes(sample())));
        QVERIFY(large.resize((qint64{maxReplayFileMiB} << 20) + 1));
        QVERIFY(refusalOf(loadReplay(large.fileName())).contains("64 MiB"));
    }

    void aLevelThatGrewWhenItWasWrittenStillReplays()
    {
        Level level = test::emptyLevel(4, 4);
        level.comments = {{"end", std::string(maxLevelFileMiB << 20, 'x')}};
        QVERIFY(parseReplay(replayBytes(test::recordCycle(level, 3))));
    }

    void aFalseResultIsFoundByPlaying()
    {
        const QString path = m_folder.filePath("game.coilreplay");
        Replay boast = sample();
        boast.result.score = 9999;
        QVERIFY(!saveReplay(path, boast));
        QVERIFY(refusalOf(loadReplay(path)).contains("claims “Won, score 9999"));
    }

    void aRecordWithAWrongFieldIsRefused_data()
    {
        QTest::addColumn<int>("field");
        QTest::addColumn<QCborValue>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("seed") << 0 << QCborValue(qint64(maxSeed + 1)) << "damaged";
        QTest::newRow("no seats") << 1 << QCborValue(QCborArray()) << "damaged";
        QTest::newRow("seat's kind") << 1 << QCborValue(QCborArray{7, "a"}) << "damaged";
        QTest::newRow("two seats") << 1 << QCborValue(QCborArray{0, "a", 0, "b"}) << "starts";
        QTest::newRow("daily") << 2 << QCborValue("soon") << "damaged";
        QTest::newRow("negative steps") << 5 << QCborValue(-1) << "damaged";
        QTest::newRow("steps too large for an integer") << 5 << QCborValue(-3e29) << "damaged";
        QTest::newRow("a field too many") << 10 << QCborValue(0) << "damaged";
        QTest::newRow("too long") << 5 << QCborValue(qint64(Replay::maxSteps + 1)) << "limit";
        QTest::newRow("turns") << 9 << QCborValue("RD") << "damaged";
    }

    void aRecordWithAWrongFieldIsRefused()
    {
        QFETCH(int, field);
        QFETCH(QCborValue, value);
        QFETCH(QString, cause);
        QCborArray fields = QCborValue::fromCbor(replayRecord(sample())).toArray();
        fields[field] = value;
        const QByteArray level = levelText(sample().course->level);
        QVERIFY(refusalOf(parseReplayRecord(QCborValue(fields).toCbor(), level)).contains(cause));
    }

    void aRecordThatIsCutOrNotUnicodeIsRefused()
    {
        Replay replay = sample();
        replay.seats[0].name = "Name";
        const QByteArray level = levelText(replay.course->level);
        QByteArray record = replayRecord(replay);
        for (qsizetype size = 0; size < record.size(); ++size)
            QVERIFY(refusalOf(parseReplayRecord(record.left(size), level)).contains("damaged"));
        record.replace("Name", "Nam\xff");
        QVERIFY(refusalOf(parseReplayRecord(record, level)).contains("damaged"));
    }

    void csvKeepsNamesAsText()
    {
        QCOMPARE(csvLine({"=1+1", " @x", "a,\"b\"", "a');=2", -5, "玩家"}),
                 "'=1+1,' @x,\"a,\"\"b\"\"\",\"a');=2\",-5,玩家");
    }
};

COIL_TEST(ReplayFileTest)
#include "ReplayFileTest.moc"
