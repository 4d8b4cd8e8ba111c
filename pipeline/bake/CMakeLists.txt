orrery_library(pipeline_bake_steps
    PUBLIC pipeline_loading pipeline_check pipeline_console pipeline_model pipeline_sound
    PRIVATE TBB::tbb Qt6::Core)

# A cached result is only good for the code that made it. So the linker is asked what a bake can reach, by making a
# program that only bakes, and the cache is keyed by that program's hash and by the libraries that it needs.
add_subdirectory(steps_program)
add_custom_command(
    OUTPUT linked_steps.cpp
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:orrery-steps> -DOBJDUMP=${CMAKE_OBJDUMP}
            -DOUTPUT=linked_steps.cpp -P ${PROJECT_SOURCE_DIR}/cmake/WriteBuildId.cmake
    DEPENDS orrery-steps ${PROJECT_SOURCE_DIR}/cmake/WriteBuildId.cmake
    COMMENT "Hashing the bake's code"
    VERBATIM)
add_library(pipeline_linked_steps OBJECT ${CMAKE_CURRENT_BINARY_DIR}/linked_steps.cpp)

add_library(pipeline_bake INTERFACE)
target_link_libraries(pipeline_bake INTERFACE pipeline_bake_steps $<TARGET_OBJECTS:pipeline_linked_steps>)
add_dependencies(pipeline_bake pipeline_linked_steps)
