orrery_library(pipeline_report PUBLIC pipeline_bake PRIVATE Qt6::Core TBB::tbb)
