orrery_library(editor_app MOC PUBLIC editor_views editor_panels editor_settings PRIVATE pipeline_generate)
orrery_program(orrery-editor editor_app)
