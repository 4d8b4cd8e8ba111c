orrery_library(pipeline_generate PUBLIC formats_io glm::glm PRIVATE TBB::tbb)
