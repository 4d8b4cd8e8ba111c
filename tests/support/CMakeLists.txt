file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(test_support STATIC ${sources})
orrery_compile_sources(test_support)
target_link_libraries(test_support PUBLIC pipeline_solve Qt6::Test rapidcheck PRIVATE PkgConfig::deflate Qt6::Network)
target_compile_definitions(test_support PRIVATE
    ORRERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ORRERY_TEST_DATA="${ORRERY_TEST_DATA}")
