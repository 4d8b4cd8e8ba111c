orrery_library(editor_views MOC PUBLIC editor_tools editor_forms)
