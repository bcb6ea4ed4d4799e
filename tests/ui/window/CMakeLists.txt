coil_test(tst_window QT Widgets
    SOURCES CampaignWindowTest.cpp DetoursTest.cpp KeepingTest.cpp KeyboardTest.cpp MonkeyTest.cpp
            PilotControlTest.cpp ReplayExportTest.cpp ReplaysDockTest.cpp ScoresTest.cpp
            StatisticsTest.cpp VersusTest.cpp WatchTest.cpp WindowTest.cpp
            monkey/EditWitness.cpp monkey/Gestures.cpp monkey/Monkey.cpp monkey/Sandbox.cpp
    LINKS coil_autopilot coil_window)
