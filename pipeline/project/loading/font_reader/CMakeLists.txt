# stb_truetype trusts its input, so it runs in a program of its own, which a damaged font may crash.
orrery_program(orrery-font formats_base PkgConfig::stb)
