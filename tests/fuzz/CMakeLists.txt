orrery_library(fuzz_harnesses
    PUBLIC formats_io
    PRIVATE formats_baked formats_elevation formats_gettext formats_merge formats_psx formats_weather runtime_shell fuzz_c_reader
            pipeline_atlas pipeline_import pipeline_model_importer PkgConfig::deflate PkgConfig::zip)
target_compile_definitions(fuzz_harnesses PUBLIC ORRERY_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")
add_library(fuzz_c_reader STATIC ${PROJECT_SOURCE_DIR}/runtime/c/orrery_level.c)

orrery_program(orrery-fuzz fuzz_harnesses)
if(ORRERY_FUZZ)
    target_compile_definitions(orrery-fuzz PRIVATE ORRERY_FUZZ)
    target_link_options(orrery-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_test(NAME fuzz/kept_inputs_test COMMAND orrery-fuzz)
endif()
