orrery_library(editor_playtest MOC PUBLIC editor_views editor_forms pipeline_solve PRIVATE Qt6::Svg)
