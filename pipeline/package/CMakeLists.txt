orrery_library(pipeline_package PUBLIC pipeline_bake PRIVATE pipeline_licences)

# A packaged game takes the licences with it, so they are compiled in.
file(READ ${ORRERY_LICENCES} licences)
file(CONFIGURE OUTPUT licences.cpp @ONLY CONTENT [[
namespace orrery {
extern const char* const licence_texts = R"licences(@licences@)licences";
}
]])
add_library(pipeline_licences STATIC ${CMAKE_CURRENT_BINARY_DIR}/licences.cpp)
