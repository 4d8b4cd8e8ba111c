orrery_library(pipeline_sound PUBLIC formats_psx PRIVATE PkgConfig::soxr)
