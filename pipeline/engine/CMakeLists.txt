orrery_library(pipeline_engine PUBLIC formats_hash TBB::tbb PRIVATE Qt6::Core)
