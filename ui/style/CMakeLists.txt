coil_library(coil_style QT Widgets
    SOURCES Actions.cpp Appearance.cpp Controls.cpp FlatControls.cpp FlatStyle.cpp Icons.cpp
            Lists.cpp RowView.cpp Text.cpp Theme.cpp ToneLabel.cpp
    LINKS Qt6::Svg)

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
     ${PROJECT_SOURCE_DIR}/resources/themes/*.json)
qt_add_resources(coil_style style BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files} PREFIX /)
