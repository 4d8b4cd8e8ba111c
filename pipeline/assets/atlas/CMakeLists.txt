orrery_library(pipeline_atlas PUBLIC formats_media PRIVATE formats_psx TBB::tbb)
