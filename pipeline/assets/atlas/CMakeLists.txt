orrery_library(pipeline_atlas PUBLIC formats_media PRIVATE TBB::tbb)
