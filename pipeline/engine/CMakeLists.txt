orrery_library(pipeline_engine PUBLIC formats_hash PRIVATE Qt6::Core TBB::tbb)
