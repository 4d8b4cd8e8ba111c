add_subdirectory(report)

orrery_library(pipeline_cli PUBLIC pipeline_bake pipeline_emulator pipeline_generate pipeline_import pipeline_package pipeline_report pipeline_solve pipeline_weather PRIVATE CLI11::CLI11 Qt6::Core TBB::tbb)
orrery_program(orrery pipeline_cli)
add_dependencies(orrery orrery-psx)
