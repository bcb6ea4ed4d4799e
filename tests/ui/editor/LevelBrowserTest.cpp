#include "ui/panels/levels/LevelBrowser.h"

#include "tests/support/EditorFixture.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"
#include "ui/style/Appearance.h"

#include <QListView>

using namespace coil;

class LevelBrowserTest : public QObject {
    Q_OBJECT

    struct Browsing : test::EditorFixture {
        Browsing()
        {
            QDir().mkpath(LevelFolder::playersPath());
            put("a.coil", "name: Alpha\nauthor: Zed\n>..\n...");
            put("b.coil", ">..\n..?");
            put("c.coil", "name: Gamma\n...\n...");
            type("Ctrl+L");
            activate(browser());
        }

        static QString put(const QString& name, const QByteArray& text)
        {
            return test::writeFile(LevelFolder::playersPath() + '/' + name, text);
        }

        LevelBrowser& browser() { return find<LevelBrowser>(); }
        QListView& cards() { return *browser().findChild<QListView*>(); }
        void search(const QString& words) { QTest::keyClicks(QApplication::focusWidget(), words); }

        QString column(int role = Qt::DisplayRole)
        {
            QStringList texts;
            for (int row = 0; row < cards().model()->rowCount(); ++row)
                texts << cards().model()->index(row, 0).data(role).toString();
            return texts.join('|');
        }

        void showOwnLevels()
        {
            press(Qt::Key_M, Qt::AltModifier);
            QTRY_COMPARE(column(), "Alpha|b|Gamma");
        }
    };

private slots:
    void aFewLettersAndEnterPlayALevel()
    {
        Browsing app;
        app.search("pocket");
        Browsing::press(Qt::Key_Return);
        QVERIFY(app.play().isActive());
        QCOMPARE(app.stage().hud().title(), "Pocket");
    }

    void controlTabGoesRoundTheTabs()
    {
        Browsing app;
        Browsing::press(Qt::Key_Tab, Qt::ControlModifier);
        QTRY_VERIFY(app.column().contains("Pocket"));
        Browsing::press(Qt::Key_Tab, Qt::ControlModifier);
        QTRY_COMPARE(app.column(), "Alpha|b|Gamma");
    }

    void aBrokenFileShowsItsErrorAndHidesNoOthers()
    {
        Browsing app;
        app.showOwnLevels();
        QTRY_VERIFY(app.column(LevelListModel::DetailRole).contains("|Line 2: unknown symbol “?”"));
        QVERIFY(app.column(LevelListModel::DetailRole).contains("|Draft: the map has no start"));
        app.search("zed");
        QCOMPARE(app.column(), "Alpha");
    }

    void aDraftOpensInTheEditor()
    {
        Browsing app;
        app.showOwnLevels();
        app.search("gamma");
        QVERIFY(!Browsing::buttonIn(app.browser(), "Play")->isEnabled());
        Browsing::press(Qt::Key_Return);
        QCOMPARE(app.edit().files().path(), LevelFolder::playersPath() + "/c.coil");
    }

    void theListFollowsTheFolderAndKeepsItsChoice()
    {
        Browsing app;
        app.showOwnLevels();
        app.cards().setCurrentIndex(app.cards().model()->index(2, 0));
        QFile::remove(LevelFolder::playersPath() + "/b.coil");
        Browsing::put("0.coil", "name: New\n>.\n..");
        Browsing::put("1.coil", "name: Newer\n>.\n..");
        QTRY_COMPARE(app.column(), "New|Newer|Alpha|Gamma");
        QCOMPARE(app.cards().currentIndex().data().toString(), "Gamma");
    }

    void aCardGetsAPictureOfItsLevel()
    {
        Browsing app;
        Browsing::put("a.coil", "name: Alpha\n>.###\n..###\n#####");
        app.showOwnLevels();
        const QRect card = app.cards().visualRect(app.cards().model()->index(0, 0));
        QTRY_COMPARE(
            app.cards().viewport()->grab().toImage().pixel(card.center() + QPoint(30, -10)),
            theme().wall.rgb());
    }
};

COIL_TEST(LevelBrowserTest)
#include "LevelBrowserTest.moc"
