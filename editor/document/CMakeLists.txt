orrery_library(editor_document MOC PUBLIC pipeline_bake Qt6::Gui PRIVATE Qt6::Concurrent)
