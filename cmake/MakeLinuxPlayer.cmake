# Fills FOLDER with PROGRAM, its libraries and its launcher: all of a game's package but the game.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/BundleLibraries.cmake)

file(REMOVE_RECURSE ${FOLDER})
file(COPY ${PROGRAM} DESTINATION ${FOLDER})
orrery_write_launcher(${FOLDER}/play [[exec "$here/orrery-play" "$here/desktop"]])
orrery_bundle_libraries(${FOLDER} PROGRAMS ${PROGRAM})
