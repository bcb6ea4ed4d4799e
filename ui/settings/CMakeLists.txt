coil_library(coil_settings QT Widgets
    SOURCES About.cpp BoundKey.cpp GeneralPage.cpp HelpPages.cpp KeyMap.cpp KeysPage.cpp
            TabbedDialog.cpp ThemeCard.cpp
    LINKS coil_language coil_play coil_sound)
