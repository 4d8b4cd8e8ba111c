orrery_library(editor_live MOC PUBLIC editor_views editor_forms)
