orrery_library(editor_views MOC PUBLIC editor_tools Qt6::Widgets)
