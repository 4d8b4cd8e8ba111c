orrery_library(runtime_player
    PUBLIC runtime_gl runtime_shell formats_baked
    PRIVATE orrery::opengl orrery::samplerate orrery::stb)
