orrery_library(pipeline_solve PUBLIC pipeline_runs pipeline_shapes PRIVATE TBB::tbb)
