// libFuzzer's two entry points. The first argument picks the reader: --level, --nibbles or
// --replay. libFuzzer itself ignores an argument with two dashes.

#include "core/formats/LevelFile.h"
#include "tests/fuzz/Target.h"
#include "tests/support/Files.h"
#include "tests/support/Levels.h"

#include <QDirIterator>

using namespace coil;

namespace {

fuzz::Target chosenTarget;

/// The built-in levels, and some random ones, which are small and so quick to try.
std::vector<CoursePtr> seedCourses()
{
    std::vector<CoursePtr> courses;
    for (QDirIterator files(":/levels", QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        courses.push_back(*loadCourse(files.next()));
    std::mt19937 random(1);
    for (int count = 0; count < 10; ++count)
        courses.push_back(test::randomCourse(random, maxSnakes));
    return courses;
}

void writeSeeds(const QDir& corpus)
{
    corpus.mkpath(".");
    int count = 0;
    for (const CoursePtr& course : seedCourses()) {
        for (const QByteArray& seed : chosenTarget.seedsFrom(course))
            test::writeFile(corpus.filePath(QString("seed-%1").arg(++count)), seed);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's API.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const QHash<QString, fuzz::Target> targets{{"--level", fuzz::levelTarget()},
                                               {"--nibbles", fuzz::nibblesTarget()},
                                               {"--replay", fuzz::replayTarget()}};
    const QString option = *argc > 1 ? (*argv)[1] : "";
    if (!targets.contains(option))
        qFatal("The first argument must be --level, --nibbles or --replay.");
    chosenTarget = targets[option];
    writeSeeds(QDir(COIL_CORPUS_DIR "/" + option.mid(2)));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosenTarget.tryInput(QByteArray::fromRawData(data, qsizetype(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
