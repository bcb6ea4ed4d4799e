add_subdirectory(game)
add_subdirectory(autopilot)
add_subdirectory(design)
add_subdirectory(formats)
