orrery_library(pipeline_art PUBLIC formats_media runtime_land PRIVATE TBB::tbb)
