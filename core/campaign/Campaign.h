#pragma once

#include "core/game/Course.h"

#include <QString>

#include <span>

namespace coil {

inline constexpr int levelsPerChapter = 6;

struct Chapter {
    const char* title; ///< Texts are translated by `campaignText()`.
    const char* idea;
};

struct CampaignLevel {
    const char* name; ///< Of a built-in level.
    int pilotSeconds; ///< The autopilot's median time, as `./dev bench campaign` prints it.
    const char* advice;

    /// From 0, through all chapters.
    int index() const;
    const Chapter& chapter() const;
    /// Null after the last.
    const CampaignLevel* next() const;

    QString path() const;
    Level load() const;
};

std::span<const Chapter> campaignChapters();
std::span<const CampaignLevel> campaignLevels();

/// The campaign's level that this is, perhaps at another speed or with another border; else null.
const CampaignLevel* findInCampaign(const Level& level);

QString campaignText(const char* text);

} // namespace coil
