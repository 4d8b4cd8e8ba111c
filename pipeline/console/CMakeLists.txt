orrery_library(pipeline_console PUBLIC pipeline_palette pipeline_atlas formats_source PRIVATE TBB::tbb)
