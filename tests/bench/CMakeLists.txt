file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(orrery-bench ${sources})
orrery_join_sources(orrery-bench)
target_link_libraries(orrery-bench PRIVATE pipeline_gravity benchmark::benchmark benchmark::benchmark_main)
