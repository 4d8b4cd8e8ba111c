orrery_library(pipeline_bake
    PUBLIC pipeline_assets pipeline_check pipeline_console pipeline_model pipeline_sound
    PRIVATE pipeline_build_id TBB::tbb)

# A cached result is only good for the code that made it, so the cache is keyed by a hash of that code.
file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/formats/* ${PROJECT_SOURCE_DIR}/runtime/sim/* ${PROJECT_SOURCE_DIR}/runtime/game/*
    ${PROJECT_SOURCE_DIR}/runtime/land/* ${PROJECT_SOURCE_DIR}/pipeline/*)
string(JOIN " " versions ${CMAKE_CXX_COMPILER_VERSION} ${assimp_VERSION} ${deflate_VERSION} ${meshoptimizer_VERSION}
    ${sndfile_VERSION} ${soxr_VERSION} ${stb_VERSION})
add_custom_command(
    OUTPUT build_id.cpp
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${tool_sources}" "-DCOMPILER=${versions}"
            -DOUTPUT=build_id.cpp -P ${PROJECT_SOURCE_DIR}/cmake/WriteBuildId.cmake
    DEPENDS ${tool_sources} ${PROJECT_SOURCE_DIR}/cmake/WriteBuildId.cmake
    COMMENT "Hashing the pipeline's source"
    VERBATIM)
add_library(pipeline_build_id STATIC ${CMAKE_CURRENT_BINARY_DIR}/build_id.cpp)
