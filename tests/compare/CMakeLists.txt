file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(orrery-compare ${sources})
orrery_compile_sources(orrery-compare)
add_dependencies(orrery-compare orrery orrery-live orrery-play)
target_link_libraries(orrery-compare PRIVATE editor_app pipeline_solve formats_psx test_support Qt6::Test)
target_compile_definitions(orrery-compare PRIVATE
    ORRERY_SAMPLE="${PROJECT_SOURCE_DIR}/samples/campaign" ORRERY_BENCH_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}" ORRERY_TEST_DATA="${ORRERY_TEST_DATA}")
