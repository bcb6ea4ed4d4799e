#include "core/campaign/Daily.h"
#include "core/formats/Tr.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>

namespace coil {
namespace {

GameSetup dailySetup(CoursePtr course, Seed seed, std::string day)
{
    return {
        .course = std::move(course), .seed = seed, .takesChoices = false, .daily = std::move(day)};
}

void playTodaysChallenge(Desktop& desktop)
{
    const QDate today = dailyDate(QDateTime::currentDateTime());
    const Daily daily = Daily::of(today);
    desktop.window().stage().notices().hide();
    desktop.play().play(
        dailySetup(makeCourse(daily.level), daily.seed, today.toString(Qt::ISODate).toStdString()));
}

} // namespace

void wireDaily(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    PlayMode& play = desktop.play();
    QAction* daily = makeAction(window, "level.daily", Tr::tr("&Daily challenge"),
                                Qt::CTRL | Qt::Key_D, "daily");
    QObject::connect(daily, &QAction::triggered, &desktop,
                     [&desktop] { playTodaysChallenge(desktop); });
    desktop.saver().addResumer([&play](const PlayedReplay& played) {
        const Replay& soFar = played.replay;
        if (soFar.daily.empty())
            return false;
        play.resume(played, dailySetup(soFar.course, soFar.seed, soFar.daily));
        return true;
    });

    QMenu& menu = window.menu(MainWindow::Menu::Level);
    menu.insertAction(menu.actions().constFirst(), daily);
}

} // namespace coil
