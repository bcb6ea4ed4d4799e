coil_test(tst_board QT Widgets SOURCES BoardViewTest.cpp EndTilesTest.cpp SnakeTrailTest.cpp LINKS coil_board)

foreach(scale 1.25 1.5)
    add_test(NAME tst_board_at_${scale} COMMAND tst_board BoardViewTest)
    set_tests_properties(tst_board_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
