orrery_test_suite(runtime DISPLAY runtime_desktop)

# Fails the build if any freestanding code stops compiling, or linking, for the console's CPU.
include(ExternalProject)
ExternalProject_Add(r3000
    SOURCE_DIR ${PROJECT_SOURCE_DIR}/runtime/psx
    BINARY_DIR ${PROJECT_BINARY_DIR}/r3000
    CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/cmake/R3000Toolchain.cmake
               -DORRERY_R3000_TEST_DIR=${PROJECT_SOURCE_DIR}/tests/r3000
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")
add_dependencies(runtime_tests r3000)
target_compile_definitions(runtime_tests PRIVATE ORRERY_R3000_REPLAYER="${PROJECT_BINARY_DIR}/r3000/tests/replayer")

# Never built. It gives scripts/lint a host compile command for the files that only the sub-build uses.
file(GLOB r3000_only CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/psx/*.cpp ${PROJECT_SOURCE_DIR}/tests/r3000/*.cpp)
add_library(r3000_lint OBJECT EXCLUDE_FROM_ALL ${r3000_only})
orrery_join_sources(r3000_lint)
target_compile_options(r3000_lint PRIVATE -ffreestanding)
