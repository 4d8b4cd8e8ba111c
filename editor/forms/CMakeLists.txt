orrery_library(editor_forms MOC PUBLIC editor_document Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(editor_forms icons PREFIX / FILES ${icons})
