orrery_library(editor_document MOC PUBLIC pipeline_runs Qt6::Gui Qt6::Concurrent)
