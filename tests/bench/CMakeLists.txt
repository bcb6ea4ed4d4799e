# Built and run by "./dev bench" only. Each class prints its figures; none asserts on speed.
coil_test(bench QT Widgets
    SOURCES CampaignBench.cpp DocksBench.cpp EditorBench.cpp EngineBench.cpp FrameBench.cpp
            ReplayBench.cpp RivalBench.cpp SoakBench.cpp StoreBench.cpp WindowBench.cpp
    LINKS coil_window)
if(UNIX) # For the CPU time of the program that it is compared with.
    target_sources(bench PRIVATE AutopilotBench.cpp)
endif()
set_target_properties(bench PROPERTIES EXCLUDE_FROM_ALL ON OUTPUT_NAME benchmarks)
