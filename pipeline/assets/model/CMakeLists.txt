add_subdirectory(weld)
add_subdirectory(importer)

orrery_library(pipeline_model
    PUBLIC formats_psx
    PRIVATE pipeline_engine pipeline_model_weld meshoptimizer::meshoptimizer Qt6::Core)
add_dependencies(pipeline_model orrery-import)
