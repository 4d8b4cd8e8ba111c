add_subdirectory(runs)
add_subdirectory(plan)
add_subdirectory(solve)
add_subdirectory(emulator)
