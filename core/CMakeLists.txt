add_subdirectory(game)
