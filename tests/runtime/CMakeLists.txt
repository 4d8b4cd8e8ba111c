orrery_test_suite(runtime DISPLAY runtime_host_sdl)

# The console's save runs on the host, against a model of the card.
file(GLOB card_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/hosts/psx/program/*card*.cpp)
add_library(console_card OBJECT ${card_sources})
target_include_directories(console_card PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(console_card PRIVATE -O2)
target_link_libraries(runtime_tests PRIVATE console_card)

add_dependencies(runtime_tests orrery-psx)
target_compile_definitions(runtime_tests PRIVATE ORRERY_R3000_REPLAYER="${PROJECT_BINARY_DIR}/console/tests/replayer")

# Never built. It gives scripts/lint a host compile command for the files that only the sub-build uses.
file(GLOB_RECURSE r3000_only CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/hosts/psx/*.cpp ${PROJECT_SOURCE_DIR}/tests/r3000/*.cpp)
add_library(r3000_lint OBJECT EXCLUDE_FROM_ALL ${r3000_only})
orrery_compile_sources(r3000_lint)
target_compile_options(r3000_lint PRIVATE -ffreestanding)
