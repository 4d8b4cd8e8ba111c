add_library(pipeline_sound INTERFACE)
