coil_library(coil_campaign_ui QT Widgets
    SOURCES CampaignBar.cpp CampaignGuide.cpp MedalPainter.cpp
    LINKS coil_campaign coil_play)
