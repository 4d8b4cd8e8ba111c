orrery_library(pipeline_solve PUBLIC pipeline_runs PRIVATE TBB::tbb)
