orrery_library(runtime_gl PUBLIC formats_baked runtime_land PRIVATE orrery::opengl)
