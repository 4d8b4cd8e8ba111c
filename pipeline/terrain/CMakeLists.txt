orrery_library(pipeline_terrain PUBLIC formats_elevation formats_source formats_pack PRIVATE pipeline_art TBB::tbb)
