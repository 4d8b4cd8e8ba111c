orrery_library(editor_panels MOC PUBLIC editor_document Qt6::Widgets PRIVATE pipeline_weather Qt6::Concurrent)
