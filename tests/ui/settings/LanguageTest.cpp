#include "tests/support/TestRunner.h"
#include "tests/ui/settings/Dialogs.h"
#include "ui/settings/GeneralPage.h"
#include "ui/window/DesktopHost.h"
#include "ui/window/wiring/Wiring.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QXmlStreamReader>

using namespace coil;

class LanguageTest : public QObject {
    Q_OBJECT

    static QString closeButtonText(Desktop& desktop)
    {
        auto* box = desktop.window().findChild<TabbedDialog*>()->findChild<QDialogButtonBox*>();
        return box->button(QDialogButtonBox::Close)->text();
    }

    static void choose(Desktop& desktop, const QString& code)
    {
        auto* languages = showSettings(desktop).findChild<QComboBox*>();
        languages->setCurrentIndex(languages->findData(code));
        emit languages->activated(languages->currentIndex());
        QCoreApplication::sendPostedEvents();
    }

    /// Gives a picture of the board.
    static QString playAMoment(Desktop& desktop, test::FakeClock& clock)
    {
        desktop.start("grid");
        desktop.play().togglePause();
        clock.run(desktop.play().model(), 400);
        return test::picture(desktop.play().model().board());
    }

    static QSet<QString> placeholdersOf(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?\d)");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

private slots:
    void init()
    {
        QSettings().clear();
        QSettings().setValue("sound/muted", true);
        Language::choose(Language{"en"});
    }

    void theSystemsLanguageIsMatchedByScript_data()
    {
        QTest::addColumn<QString>("preferred");
        QTest::addColumn<QString>("code");
        QTest::newRow("China") << "zh-CN"
                               << "zh_CN";
        QTest::newRow("Singapore") << "zh-SG"
                                   << "zh_CN";
        QTest::newRow("Taiwan") << "zh-TW"
                                << "zh_TW";
        QTest::newRow("Hong Kong") << "zh-HK"
                                   << "zh_TW";
        QTest::newRow("English first") << "en-GB zh-CN"
                                       << "en";
        QTest::newRow("a second choice") << "cy-GB zh-Hant"
                                         << "zh_TW";
        QTest::newRow("none") << "C"
                              << "en";
    }
    void theSystemsLanguageIsMatchedByScript()
    {
        QFETCH(const QString, preferred);
        QFETCH(const QString, code);
        QCOMPARE(Language::bestFor(preferred.split(' ')).code, code);
    }

    void englishHasItsPlurals()
    {
        const Translation english(Language{"en"});
        QCOMPARE(QCoreApplication::translate("Coil", "%n snake(s)", nullptr, 1), "1 snake");
        QCOMPARE(QCoreApplication::translate("Coil", "%n snake(s)", nullptr, 2), "2 snakes");
    }

    void aNewLanguageAppliesAtOnceAndTheGameGoesOn()
    {
        test::FakeClock clock;
        DesktopHost host(clock);
        const QString before = playAMoment(host.desktop(), clock);

        choose(host.desktop(), "zh_CN");
        QVERIFY(closeButtonText(host.desktop()).startsWith("关闭"));
        QCOMPARE(QLocale().monthName(1), "一月");
        QVERIFY(host.desktop().window().isVisible());
        QCOMPARE(host.desktop().play().model().state(), GameModel::State::Paused);
        QCOMPARE(test::picture(host.desktop().play().model().board()), before);
        QCOMPARE(Language::inForce().code, "zh_CN");

        choose(host.desktop(), "en");
        QVERIFY(closeButtonText(host.desktop()).contains("Close"));
    }

    void aResumedGameThatWaitsForATestRunGoesOnToo()
    {
        test::FakeClock clock;
        DesktopHost host(clock);
        const QString before = playAMoment(host.desktop(), clock);

        choose(host.desktop(), "zh_CN");
        host.desktop().edit().files().create();
        host.desktop().edit().actions().tryIt->trigger();
        QVERIFY(!host.desktop().play().setup().isKept);
        choose(host.desktop(), "en");
        QCOMPARE(test::picture(host.desktop().play().model().board()), before);
    }

    void unsavedWorkCanStopAChangeOfLanguage()
    {
        const test::FakeClock clock;
        DesktopHost host(clock);
        host.desktop().start("grid");
        EditMode& edit = host.desktop().edit();
        edit.files().create();
        edit.document().replaceLevel(host.desktop().play().setup().course->level, "Paste");
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                question->button(QMessageBox::Cancel)->click();
        });
        canceller.start(10);

        choose(host.desktop(), "zh_TW");
        QCOMPARE(Language::inForce().code, "en");
        QVERIFY(host.desktop().edit().document().isModified());
        QVERIFY(host.desktop().window().isVisible());
    }

    void translationsKeepTheirPlaceholders()
    {
        for (const Language& language : Language::all()) {
            QFile file(COIL_TRANSLATIONS_DIR "/coil_" + language.code + ".ts");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"translation") {
                    const QString text =
                        xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    QVERIFY2(text.trimmed().isEmpty()
                                 || placeholdersOf(text) == placeholdersOf(source),
                             qPrintable(text));
                }
            }
            QVERIFY(!xml.hasError());
        }
    }
};

COIL_TEST(LanguageTest)
#include "LanguageTest.moc"
