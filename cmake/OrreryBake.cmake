# orrery_bake(NAME PROJECT dir [OUTPUT dir] [TARGET desktop|psx|all] [LEVELS id...] [CACHE dir]
#             [BYPRODUCTS file...] [JSON_LEVELS] [STRICT] [ALL])
#
# Adds a target NAME that bakes a project, and runs again only when a source has changed or an output has gone.
# OUTPUT and CACHE are `baked` and `orrery-cache` in the build folder by default. ORRERY_COMMAND names the program,
# or else it is looked for on the PATH.
#
# A target that uses the output needs add_dependencies(TARGET NAME). Ninja must also know which of the outputs it
# uses: BYPRODUCTS lists those by their paths under OUTPUT. `psx/orrery.h` is always one.
cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.25)

function(orrery_bake name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "JSON_LEVELS;STRICT;ALL" "PROJECT;OUTPUT;TARGET;CACHE" "LEVELS;BYPRODUCTS")
    if(NOT arg_PROJECT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "orrery_bake(${name}) needs PROJECT, and takes only OUTPUT, TARGET, LEVELS, CACHE, "
                            "BYPRODUCTS, JSON_LEVELS, STRICT and ALL")
    endif()
    find_program(ORRERY_COMMAND orrery REQUIRED)
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT baked)
    endif()
    if(NOT arg_CACHE)
        set(arg_CACHE "${CMAKE_BINARY_DIR}/orrery-cache")
    endif()
    cmake_path(ABSOLUTE_PATH arg_PROJECT)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)

    list(TRANSFORM arg_LEVELS PREPEND "--level=" OUTPUT_VARIABLE options)
    if(arg_TARGET)
        list(APPEND options "--target=${arg_TARGET}")
    endif()
    if(arg_JSON_LEVELS)
        list(APPEND options --json-levels)
    endif()
    if(arg_STRICT)
        list(APPEND options --strict)
    endif()
    if(arg_ALL)
        set(all ALL)
    else()
        set(all "")
    endif()

    # CMake's Makefiles add each depfile to those before it, so a deleted source would be missed for ever.
    set(forget_old_sources "")
    if(CMAKE_GENERATOR MATCHES "Makefiles")
        set(forget_old_sources
            COMMAND "${CMAKE_COMMAND}" -E rm -f "CMakeFiles/${name}.dir/compiler_depend.internal")
    endif()
    add_custom_command(
        OUTPUT "${name}.stamp"
        COMMAND "${ORRERY_COMMAND}" bake "${arg_PROJECT}" --quiet --output "${arg_OUTPUT}" --cache "${arg_CACHE}"
                --stamp "${name}.stamp" --depfile "${name}.stamp.d" ${options}
        ${forget_old_sources}
        DEPENDS "${ORRERY_COMMAND}"
        DEPFILE "${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp.d"
        COMMENT "Baking ${name}"
        VERBATIM)

    if(arg_TARGET MATCHES "^(psx|all)$")
        list(APPEND arg_BYPRODUCTS psx/orrery.h)
    endif()
    _orrery_claim_outputs("${arg_OUTPUT}" "${arg_BYPRODUCTS}" byproducts)
    # This is a rule of its own. When one output of a rule stays as it was, Ninja takes all of that rule's inputs
    # for seen, and would miss a source that was saved during the bake.
    add_custom_command(
        OUTPUT "${name}.done"
        BYPRODUCTS ${byproducts}
        COMMAND "${CMAKE_COMMAND}" -E touch "${name}.done"
        DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp"
        COMMENT ""
        VERBATIM)
    add_custom_target(${name} ${all} DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.done")
endfunction()

# Gives the whole paths of the files that no earlier bake into that folder has claimed, as a file has one rule.
function(_orrery_claim_outputs folder files result)
    list(REMOVE_DUPLICATES files)
    list(TRANSFORM files PREPEND "${folder}/")
    get_property(claimed GLOBAL PROPERTY ORRERY_CLAIMED_OUTPUTS)
    list(REMOVE_ITEM files ${claimed})
    set_property(GLOBAL APPEND PROPERTY ORRERY_CLAIMED_OUTPUTS ${files})
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
