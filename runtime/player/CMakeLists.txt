orrery_library(runtime_player
    PUBLIC runtime_gl runtime_shell formats_baked
    PRIVATE PkgConfig::epoxy PkgConfig::samplerate PkgConfig::stb)
