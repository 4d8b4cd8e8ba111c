orrery_library(pipeline_import PUBLIC pipeline_drawing pipeline_project PRIVATE pipeline_check Qt6::Core)
