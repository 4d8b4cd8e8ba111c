add_subdirectory(sim)
add_subdirectory(game)
add_subdirectory(gl)
add_subdirectory(desktop)
