orrery_library(runtime_game PUBLIC runtime_sim)
