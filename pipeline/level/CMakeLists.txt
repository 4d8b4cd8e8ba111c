add_subdirectory(gravity)
add_subdirectory(shapes)
add_subdirectory(weather)
add_subdirectory(check)
add_subdirectory(import)

orrery_library(pipeline_level WITH types PUBLIC formats_baked formats_weather pipeline_gravity pipeline_shapes pipeline_terrain)

# compile_types() calls the compile_NAME() that each types/NAME.cpp defines.
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/types types/*.cpp)
list(TRANSFORM names REPLACE "(.*)\\.cpp" "compile_\\1")
set(declarations "")
set(calls "")
foreach(name IN LISTS names)
    string(APPEND declarations "void ${name}(LevelBuild& build);\n")
    string(APPEND calls "    ${name}(build);\n")
endforeach()
file(CONFIGURE OUTPUT compile_types.cpp @ONLY CONTENT [[
namespace orrery {
struct LevelBuild;
@declarations@
void compile_types(LevelBuild& build) {
@calls@}
}
]])
target_sources(pipeline_level PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/compile_types.cpp)
