orrery_library(editor_app MOC PUBLIC editor_help editor_views editor_panels editor_live editor_playtest editor_settings pipeline_emulator PRIVATE pipeline_generate pipeline_import pipeline_package)
orrery_program(orrery-editor editor_app)
qt_add_resources(editor_app sample_pictures PREFIX / FILES samples/lantern-road.png samples/full-fathom.png)
