orrery_library(editor_previews MOC PUBLIC editor_forms runtime_shell PRIVATE runtime_player SDL2::SDL2)
