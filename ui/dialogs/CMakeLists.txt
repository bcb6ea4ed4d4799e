coil_library(coil_dialogs QT Widgets SOURCES SavePath.cpp LINKS coil_formats coil_session)
