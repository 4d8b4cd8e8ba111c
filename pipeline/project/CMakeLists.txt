orrery_library(pipeline_project PUBLIC formats_source formats_media PRIVATE runtime_game Qt6::Core)
