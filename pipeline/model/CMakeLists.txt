add_library(pipeline_model INTERFACE)
