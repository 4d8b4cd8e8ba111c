orrery_library(pipeline_runs PUBLIC pipeline_bake runtime_sim PRIVATE TBB::tbb)
