#include "core/formats/SafeFile.h"

#include "tests/support/Files.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class SafeFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void replacesAFile()
    {
        const QString path = test::writeFile(m_folder.filePath("file"), "old and long");
        QVERIFY(!writeSafely(path, "new"));
        QCOMPARE(test::contentsOf(path), "new");
    }

    void namesTheFileThatCannotBeMade()
    {
        const QString path = m_folder.filePath("missing/file");
        QCOMPARE(writeSafely(path, "new").value().file, path);
    }

    void aFullDiskKeepsTheOldFile()
    {
#ifdef Q_OS_UNIX
        const QString path = test::writeFile(m_folder.filePath("file"), "old");
        // The smaller size fits Qt's buffer, so that only flushing fails.
        for (const int size : {100, 100'000}) {
            const bool failed = [&] {
                const test::FullDisk disk(10);
                return writeSafely(path, QByteArray(size, 'x')).has_value();
            }();
            QVERIFY(failed);
            QCOMPARE(test::contentsOf(path), "old");
            QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), QStringList{"file"});
        }
#else
        QSKIP("There is no limit on file sizes to stand in for a full disk.");
#endif
    }
};

COIL_TEST(SafeFileTest)
#include "SafeFileTest.moc"
