orrery_library(pipeline_console PUBLIC pipeline_palette pipeline_atlas pipeline_terrain PRIVATE TBB::tbb)
