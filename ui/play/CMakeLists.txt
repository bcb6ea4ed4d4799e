coil_library(coil_play QT Widgets
    SOURCES GameChoices.cpp GamePresenter.cpp GameSaver.cpp Hud.cpp MessageStrip.cpp Mode.cpp
            NoticeBar.cpp PilotControl.cpp PlayMode.cpp PlayText.cpp Stage.cpp SteeringKeys.cpp
    LINKS coil_board coil_formats coil_session coil_store)

add_subdirectory(watch)
