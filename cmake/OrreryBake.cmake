# orrery_bake(NAME PROJECT dir [OUTPUT dir] [TARGET desktop|psx|all] [LEVELS id...] [CACHE dir] [STRICT] [ALL])
#
# Adds a target NAME that bakes a project, and runs again only when something that the bake read has changed.
# OUTPUT and CACHE are `baked` and `orrery-cache` in the build folder by default. ORRERY_COMMAND names the program,
# or else it is looked for on the PATH.
function(orrery_bake name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT;ALL" "PROJECT;OUTPUT;TARGET;CACHE" "LEVELS")
    if(NOT arg_PROJECT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "orrery_bake(${name}) needs PROJECT, and takes only OUTPUT, TARGET, LEVELS, CACHE, STRICT and ALL")
    endif()
    find_program(ORRERY_COMMAND orrery REQUIRED)
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT baked)
    endif()
    if(NOT arg_CACHE)
        set(arg_CACHE "${CMAKE_BINARY_DIR}/orrery-cache")
    endif()
    cmake_path(ABSOLUTE_PATH arg_PROJECT)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

    list(TRANSFORM arg_LEVELS PREPEND "--level=" OUTPUT_VARIABLE options)
    if(arg_TARGET)
        list(APPEND options "--target=${arg_TARGET}")
    endif()
    if(arg_STRICT)
        list(APPEND options --strict)
    endif()
    if(arg_ALL)
        set(all ALL)
    else()
        set(all "")
    endif()

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp")
    add_custom_command(
        OUTPUT "${stamp}"
        COMMAND "${ORRERY_COMMAND}" bake "${arg_PROJECT}" --quiet --output "${arg_OUTPUT}" --cache "${arg_CACHE}"
                --stamp "${stamp}" --depfile "${stamp}.d" ${options}
        DEPENDS "${ORRERY_COMMAND}"
        DEPFILE "${stamp}.d"
        COMMENT "Baking ${name}"
        VERBATIM)
    add_custom_target(${name} ${all} DEPENDS "${stamp}")
endfunction()
