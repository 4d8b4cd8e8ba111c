# Each of these uses only those before it.
add_subdirectory(assets)
add_subdirectory(project)
add_subdirectory(level)
add_subdirectory(console)
add_subdirectory(bake)
add_subdirectory(playtest)
add_subdirectory(package)
add_subdirectory(cli)
