add_subdirectory(font_reader)

orrery_library(pipeline_assets
    PUBLIC formats_baked pipeline_art pipeline_atlas pipeline_level pipeline_model pipeline_project
    PRIVATE runtime_game TBB::tbb)
add_dependencies(pipeline_assets orrery-font)
