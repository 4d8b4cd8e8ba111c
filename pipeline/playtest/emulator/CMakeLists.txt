orrery_library(pipeline_emulator PUBLIC pipeline_bake Qt6::Core)
