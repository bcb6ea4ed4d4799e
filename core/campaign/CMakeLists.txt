coil_library(coil_campaign QT Core
    SOURCES Campaign.cpp Daily.cpp Medals.cpp Progress.cpp
    LINKS coil_design coil_store)
