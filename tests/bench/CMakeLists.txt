# Built and run by "./dev bench" only. Each prints its figures; none asserts on speed.
add_custom_target(benchmarks)

function(coil_benchmark name)
    coil_test(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks ${name})
endfunction()

coil_benchmark(bench_engine QT Core SOURCES EngineBench.cpp LINKS coil_autopilot coil_design)
coil_benchmark(bench_store QT Widgets SOURCES DocksBench.cpp StoreBench.cpp LINKS coil_window)
coil_benchmark(bench_replay QT Widgets SOURCES ReplayBench.cpp LINKS coil_replay_list)
coil_benchmark(bench_campaign QT Core SOURCES CampaignBench.cpp LINKS coil_autopilot coil_campaign)
coil_benchmark(bench_editor QT Widgets SOURCES EditorBench.cpp LINKS coil_window)
if(UNIX) # For the CPU time of the program that it is compared with.
    coil_benchmark(bench_autopilot QT Core SOURCES AutopilotBench.cpp
                   LINKS coil_autopilot coil_design)
endif()
coil_benchmark(bench_frame QT Widgets SOURCES FrameBench.cpp LINKS coil_autopilot coil_board coil_design)
coil_benchmark(bench_rivals QT Core SOURCES RivalBench.cpp LINKS coil_autopilot coil_design)
coil_benchmark(bench_window QT Widgets SOURCES WindowBench.cpp LINKS coil_window)
coil_benchmark(soak QT Widgets SOURCES Soak.cpp LINKS coil_window)
