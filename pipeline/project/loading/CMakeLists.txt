orrery_library(pipeline_loading
    PUBLIC formats_baked pipeline_art pipeline_atlas pipeline_model pipeline_project
    PRIVATE pipeline_terrain runtime_game Freetype::Freetype TBB::tbb)
