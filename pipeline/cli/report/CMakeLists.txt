orrery_library(pipeline_report PUBLIC pipeline_runs PRIVATE Qt6::Core TBB::tbb)
