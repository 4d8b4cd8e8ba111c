orrery_library(pipeline_terrain
    PUBLIC formats_elevation formats_source runtime_land pipeline_tin
    PRIVATE pipeline_art Qt6::Core TBB::tbb)
