coil_library(coil_watch QT Widgets
    SOURCES Race.cpp ScrubBar.cpp TakeOver.cpp TransportBar.cpp WatchActions.cpp WatchMode.cpp
    LINKS coil_play Qt6::Concurrent)
