coil_test(tst_campaign QT Core
    SOURCES CampaignTest.cpp DailyTest.cpp
    LINKS coil_autopilot coil_campaign)
