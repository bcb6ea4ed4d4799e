coil_test(tst_settings QT Widgets
    SOURCES AccessTest.cpp KeysTest.cpp LanguageTest.cpp SettingsTest.cpp SoundTest.cpp
            SoundThreadTest.cpp ThemeTest.cpp
    LINKS coil_synth coil_window)
target_compile_definitions(tst_settings PRIVATE
    COIL_TRANSLATIONS_DIR="${PROJECT_SOURCE_DIR}/translations")
