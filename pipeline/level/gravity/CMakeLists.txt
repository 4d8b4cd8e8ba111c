orrery_library(pipeline_gravity PUBLIC formats_source runtime_sim pipeline_art PRIVATE TBB::tbb)
