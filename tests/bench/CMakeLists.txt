file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(orrery-bench ${sources})
orrery_compile_sources(orrery-bench)
target_link_libraries(orrery-bench PRIVATE
    pipeline_bake pipeline_generate pipeline_tin runtime_host_sdl PkgConfig::epoxy Qt6::Core TBB::tbb
    test_support box2d benchmark::benchmark benchmark::benchmark_main)
target_compile_definitions(orrery-bench PRIVATE
    ORRERY_DELATIN_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/run_delatin.mjs"
    ORRERY_DELATIN_MODULE="${PROJECT_SOURCE_DIR}/build/npm/node_modules/delatin/index.js")
