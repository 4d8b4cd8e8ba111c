orrery_library(pipeline_terrain PUBLIC formats_media formats_source formats_pack PRIVATE pipeline_art TBB::tbb)
