orrery_library(runtime_desktop PUBLIC runtime_gl formats_baked formats_weather SDL2::SDL2 PRIVATE PkgConfig::stb)
orrery_program(orrery-play runtime_desktop CLI11::CLI11)
