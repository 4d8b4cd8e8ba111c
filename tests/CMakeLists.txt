find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)

# orrery_test_suite(NAME [DISPLAY] libs...): the current folder as one program, and a CTest test for each file in it.
function(orrery_test_suite suite)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "" "")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${suite}_tests ${sources})
    orrery_compile_sources(${suite}_tests)
    set_target_properties(${suite}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${suite}_tests PRIVATE test_support ${arg_UNPARSED_ARGUMENTS})
    add_dependencies(${suite}_tests orrery)
    if(arg_DISPLAY)
        add_dependencies(${suite}_tests orrery-live orrery-linux-player)
        set(launcher xvfb-run --auto-servernum --server-args=-screen\ 0\ 1600x1000x24)
    endif()

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${suite}/${name} COMMAND ${launcher} $<TARGET_FILE:${suite}_tests> ${name})
        if(arg_DISPLAY) # These run one at a time, so they start first, with the other tests beside them.
            set_tests_properties(${suite}/${name} PROPERTIES RESOURCE_LOCK display_numbers COST 1)
        endif()
    endforeach()
endfunction()

add_compile_definitions(ORRERY_NODE_MODULES="${PROJECT_SOURCE_DIR}/build/npm/node_modules")

# All that a benchmark links must be optimised. The linker keeps one copy of each inline function, so an unoptimised
# one would also slow the product's code, and the libraries'.
add_subdirectory(bench)
add_subdirectory(compare)
add_subdirectory(support)

# Tests are run once and rebuilt often, so they are not worth optimising.
add_compile_options($<$<CONFIG:Release>:-O0>)
add_subdirectory(formats)
add_subdirectory(runtime)
add_subdirectory(console)
add_subdirectory(pipeline)
add_subdirectory(editor)
add_subdirectory(screenshots)
add_subdirectory(fuzz)
add_test(NAME scripts/check_layers_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check_layers_test)
add_test(NAME scripts/command_reference_test
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/command_reference_test $<TARGET_FILE:orrery>)
add_test(NAME scripts/player_alone_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/player_alone_test)
add_test(NAME scripts/package_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/package_test $<TARGET_FILE:orrery>)
add_test(NAME scripts/install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/install_test ${PROJECT_BINARY_DIR})
set_tests_properties(scripts/install_test PROPERTIES RESOURCE_LOCK display_numbers)
add_test(NAME schemas/schema_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/schemas/schema_test.py $<TARGET_FILE:orrery>)
add_test(NAME manual/manual_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/manual_test.py $<TARGET_FILE:orrery>)

# These need the players that scripts/build-players builds, and exit with 77 without them.
add_test(NAME scripts/windows_test
    COMMAND xvfb-run --auto-servernum --server-args=-screen\ 0\ 1600x1000x24
        ${CMAKE_CURRENT_SOURCE_DIR}/scripts/windows_test $<TARGET_FILE:orrery>)
set_tests_properties(scripts/windows_test PROPERTIES RESOURCE_LOCK display_numbers SKIP_RETURN_CODE 77)
foreach(name page_test sample_test)
    add_test(NAME web/${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/${name}.mjs)
    set_tests_properties(web/${name} PROPERTIES ENVIRONMENT ORRERY_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} SKIP_RETURN_CODE 77)
endforeach()
