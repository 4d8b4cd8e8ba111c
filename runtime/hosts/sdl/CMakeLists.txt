orrery_library(runtime_host_sdl PUBLIC runtime_player SDL2::SDL2)
orrery_program(orrery-play runtime_host_sdl formats_weather CLI11::CLI11)

if(WIN32)
    include(WindowsPlayer.cmake)
elseif(NOT ORRERY_PLAYER_ONLY)
    set(scripts ${PROJECT_SOURCE_DIR}/cmake)
    add_custom_command(OUTPUT ${ORRERY_PLAYERS}/linux/LICENSES.txt
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:orrery-play> -DFOLDER=${ORRERY_PLAYERS}/linux
            -P ${scripts}/MakeLinuxPlayer.cmake
        DEPENDS orrery-play ${scripts}/MakeLinuxPlayer.cmake ${scripts}/BundleLibraries.cmake
        COMMENT "Gathering the Linux player's libraries")
    add_custom_target(orrery-linux-player ALL DEPENDS ${ORRERY_PLAYERS}/linux/LICENSES.txt)
endif()
