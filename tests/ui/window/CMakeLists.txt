coil_test(tst_window QT Widgets SOURCES CampaignWindowTest.cpp KeyboardTest.cpp PilotControlTest.cpp WindowTest.cpp LINKS coil_autopilot coil_window)
target_sources(tst_window PRIVATE KeepingTest.cpp ScoresTest.cpp StatisticsTest.cpp)
target_sources(tst_window PRIVATE ReplayExportTest.cpp ReplaysDockTest.cpp WatchTest.cpp)
target_sources(tst_window PRIVATE VersusTest.cpp)
target_sources(tst_window PRIVATE MonkeyTest.cpp monkey/EditWitness.cpp monkey/Gestures.cpp
    monkey/Monkey.cpp monkey/Sandbox.cpp)
