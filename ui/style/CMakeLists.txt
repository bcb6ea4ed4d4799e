coil_library(coil_style QT Widgets
    SOURCES Appearance.cpp FlatControls.cpp FlatStyle.cpp Icons.cpp Lists.cpp Mnemonics.cpp
            RowView.cpp Theme.cpp ToneLabel.cpp
    LINKS Qt6::Svg)

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
     ${PROJECT_SOURCE_DIR}/resources/themes/*.json)
qt_add_resources(coil_style style BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files} PREFIX /)
