orrery_library(runtime_host_sdl PUBLIC runtime_player SDL2::SDL2)
orrery_program(orrery-play runtime_host_sdl formats_weather CLI11::CLI11)
