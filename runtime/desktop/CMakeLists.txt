orrery_library(runtime_desktop
    PUBLIC runtime_gl runtime_shell formats_baked formats_weather SDL2::SDL2
    PRIVATE PkgConfig::epoxy PkgConfig::stb)
orrery_program(orrery-play runtime_desktop CLI11::CLI11)
