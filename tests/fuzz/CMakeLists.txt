# Built and run by "./dev fuzz" only, since libFuzzer comes with Clang.
coil_executable(fuzz_readers QT Core
    SOURCES Entry.cpp LevelTarget.cpp NibblesTarget.cpp Properties.cpp ReplayTarget.cpp
    LINKS coil_design coil_test_support)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_compile_definitions(fuzz_readers PRIVATE COIL_CORPUS_DIR="${PROJECT_BINARY_DIR}/corpus")
set_target_properties(fuzz_readers PROPERTIES
    EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
