coil_library(coil_level_browser QT Widgets
    SOURCES CampaignDelegate.cpp CampaignModel.cpp CardPainter.cpp LevelBrowser.cpp
            LevelCardDelegate.cpp LevelListModel.cpp LevelThumbnails.cpp
    LINKS coil_campaign_ui coil_level_folder)
