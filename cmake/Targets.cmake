# A target compiles as one joined unit, and scripts/lint reads that same unit. The heavy headers are then parsed
# once a folder, which keeps CI short as files are added. File-local names must be unique within a folder.
function(orrery_join_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ORRERY_JOIN_SOURCES} UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
endfunction()

# orrery_library(NAME [MOC] [WITH folder] [PUBLIC libs...] [PRIVATE libs...]): the current folder, less main.cpp, as a
# library. `WITH` adds a folder of modules that it lists, and that use it in turn.
function(orrery_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "WITH" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    if(arg_WITH)
        file(GLOB modules CONFIGURE_DEPENDS ${arg_WITH}/*.cpp ${arg_WITH}/*.h)
        list(APPEND sources ${modules})
    endif()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    orrery_join_sources(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_compile_options(${target} PRIVATE ${ORRERY_SOURCE_WARNINGS})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# orrery_program(NAME libs...): the current folder's main.cpp as a program in bin/.
function(orrery_program target)
    add_executable(${target} main.cpp)
    target_compile_options(${target} PRIVATE ${ORRERY_SOURCE_WARNINGS})
    target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

add_compile_definitions(ORRERY_VERSION="${PROJECT_VERSION}")
