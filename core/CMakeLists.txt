add_subdirectory(game)
add_subdirectory(autopilot)
add_subdirectory(formats)
