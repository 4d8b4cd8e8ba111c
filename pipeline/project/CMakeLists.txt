orrery_library(pipeline_project PUBLIC formats_source formats_elevation PRIVATE runtime_game Qt6::Core)
