orrery_library(editor_app MOC PUBLIC editor_views editor_panels PRIVATE pipeline_generate Qt6::Concurrent Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(editor_app icons PREFIX / FILES ${icons})
orrery_program(orrery-editor editor_app)
