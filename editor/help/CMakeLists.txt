orrery_library(editor_help PUBLIC editor_forms)
