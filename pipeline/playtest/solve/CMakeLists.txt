orrery_library(pipeline_solve PUBLIC pipeline_plan PRIVATE TBB::tbb)
