#include "core/campaign/Campaign.h"

#include "core/formats/BuiltInLevels.h"
#include "core/formats/LevelFile.h"

#include <QCoreApplication>

namespace coil {
namespace {

constexpr auto chapters = std::to_array<Chapter>({
    {QT_TRANSLATE_NOOP("Campaign", "The Garden"),
     QT_TRANSLATE_NOOP("Campaign", "Find your way round walls")},
    {QT_TRANSLATE_NOOP("Campaign", "The Tide"),
     QT_TRANSLATE_NOOP("Campaign", "A wall that opens and closes")},
    {QT_TRANSLATE_NOOP("Campaign", "The Night Sky"), QT_TRANSLATE_NOOP("Campaign", "Portals")},
    {QT_TRANSLATE_NOOP("Campaign", "The Wild Wood"),
     QT_TRANSLATE_NOOP("Campaign", "Stars, diamonds, poison and rising walls")},
    {QT_TRANSLATE_NOOP("Campaign", "The Castle"), QT_TRANSLATE_NOOP("Campaign", "All together")},
});

constexpr auto allLevels = std::to_array<CampaignLevel>({
    {"windfall", 62, QT_TRANSLATE_NOOP("Campaign", "Eat the apples, and keep clear of the pear.")},
    {"tulips", 73, QT_TRANSLATE_NOOP("Campaign", "Turn early: a corner taken late is a wall.")},
    {"old-oak", 80,
     QT_TRANSLATE_NOOP("Campaign",
                       "Under the leaves, see how you will come out before you go in.")},
    {"butterfly", 86,
     QT_TRANSLATE_NOOP("Campaign", "Go into a wing along its edge, and there is room to turn.")},
    {"cottage", 86,
     QT_TRANSLATE_NOOP("Campaign",
                       "From here on each apple adds two cells. Keep to one side of a doorway.")},
    {"snail", 85,
     QT_TRANSLATE_NOOP("Campaign", "Follow one wall into the shell, and the other wall out.")},

    {"lighthouse", 74,
     QT_TRANSLATE_NOOP(
         "Campaign",
         "While the frame is dashed, you can leave at one edge and come in at the other.")},
    {"regatta", 88,
     QT_TRANSLATE_NOOP(
         "Campaign", "The wall closes on your body without harm. Only your head must be through.")},
    {"anchor", 88, QT_TRANSLATE_NOOP("Campaign", "The dashes swell just before the wall closes.")},
    {"breakers", 98,
     QT_TRANSLATE_NOOP("Campaign",
                       "Sometimes it is quicker to wait for the wall than to go round.")},
    {"fishbone", 89,
     QT_TRANSLATE_NOOP("Campaign", "Each gap between the ribs is wide enough to turn in.")},
    {"kraken", 97,
     QT_TRANSLATE_NOOP("Campaign",
                       "Go into an arm's curl along its edge, and leave yourself the way out.")},

    {"crescent", 69,
     QT_TRANSLATE_NOOP(
         "Campaign",
         "Enter a portal, and you leave the one with the same letter, heading the same way.")},
    {"saturn", 107,
     QT_TRANSLATE_NOOP("Campaign",
                       "Only portals lead into the planet. Look at the far end before you jump.")},
    {"lift-off", 87,
     QT_TRANSLATE_NOOP("Campaign",
                       "These portals go one way: from the capital letter to the small one.")},
    {"visitors", 82,
     QT_TRANSLATE_NOOP("Campaign",
                       "The beam lifts you into the cabin. The other portals go both ways.")},
    {"hourglass", 81,
     QT_TRANSLATE_NOOP("Campaign",
                       "Leave a room by another side of its portal than you came in by.")},
    {"space-station", 89,
     QT_TRANSLATE_NOOP("Campaign", "Seven rooms and no doors. Learn where each letter leads.")},

    {"fireflies", 91,
     QT_TRANSLATE_NOOP("Campaign",
                       "A star is worth more the sooner you catch it. Gold needs stars.")},
    {"drink-me", 95,
     QT_TRANSLATE_NOOP("Campaign", "You grow fast here. A diamond makes you shorter again.")},
    {"toadstools", 111,
     QT_TRANSLATE_NOOP("Campaign",
                       "Skulls are poison. They come and go, but never right in front of you.")},
    {"standing-stones", 94,
     QT_TRANSLATE_NOOP(
         "Campaign",
         "Each apple cracks the floor, and a wall rises there unless you run over it first.")},
    {"night-owl", 103, QT_TRANSLATE_NOOP("Campaign", "Not every star is worth the risk.")},
    {"cobweb", 102,
     QT_TRANSLATE_NOOP("Campaign", "Take the diamonds early, while there is room to fetch them.")},

    {"gatehouse", 108, QT_TRANSLATE_NOOP("Campaign", "The gate is shut. Go in by a portal.")},
    {"skeleton-key", 82,
     QT_TRANSLATE_NOOP("Campaign", "Walls rise inside the ring too. Stamp out the cracks there.")},
    {"coat-of-arms", 106,
     QT_TRANSLATE_NOOP("Campaign", "Each half of the shield has a portal of its own.")},
    {"crown-jewels", 108,
     QT_TRANSLATE_NOOP("Campaign", "Stars for the score, diamonds for the room to turn.")},
    {"catacombs", 87,
     QT_TRANSLATE_NOOP("Campaign", "The longer you stay, the less floor is left.")},
    {"ouroboros", 106, QT_TRANSLATE_NOOP("Campaign", "All that you have learned, at once.")},
});
static_assert(allLevels.size() == chapters.size() * levelsPerChapter);

} // namespace

int CampaignLevel::index() const
{
    return static_cast<int>(this - allLevels.data());
}

const Chapter& CampaignLevel::chapter() const
{
    return chapters[index() / levelsPerChapter];
}

const CampaignLevel* CampaignLevel::next() const
{
    return this == &allLevels.back() ? nullptr : &allLevels[index() + 1];
}

QString CampaignLevel::path() const
{
    return builtInLevelPath(name);
}

Level CampaignLevel::load() const
{
    return loadLevel(path())->level;
}

std::span<const Chapter> campaignChapters()
{
    return chapters;
}

std::span<const CampaignLevel> campaignLevels()
{
    return allLevels;
}

const CampaignLevel* findInCampaign(const Level& level)
{
    const QString name = builtInNameOf(QString::fromStdString(level.name));
    for (const CampaignLevel& candidate : allLevels) {
        if (name == candidate.name && candidate.load().map == level.map)
            return &candidate;
    }
    return nullptr;
}

QString campaignText(const char* text)
{
    return QCoreApplication::translate("Campaign", text);
}

} // namespace coil
