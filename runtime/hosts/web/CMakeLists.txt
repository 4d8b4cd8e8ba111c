# Only main.cpp needs Emscripten, so the rest is also built and tested on the desktop.
orrery_library(runtime_host_web PUBLIC runtime_player)
if(NOT EMSCRIPTEN)
    return()
endif()

orrery_program(player runtime_host_web embind)
target_link_options(player PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS -sFORCE_FILESYSTEM
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sWASM_BIGINT)

set(licences ${CMAKE_CURRENT_BINARY_DIR}/LICENSES.txt)
set(system ${EMSCRIPTEN_ROOT_PATH}/system/lib)
orrery_write_licences(${licences}
    PACKAGES libfast-float-dev libfmt-dev libglm-dev libstb-dev
    FILES ${ORRERY_LIBRARY_SOURCES}/libsamplerate/COPYING ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${system}/libc/musl/COPYRIGHT
        ${system}/libcxx/LICENSE.TXT)
file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
add_custom_target(orrery-web-player ALL
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${ORRERY_PLAYERS}/web
    COMMAND ${CMAKE_COMMAND} -E make_directory ${ORRERY_PLAYERS}/web
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:player> $<TARGET_FILE_DIR:player>/player.wasm ${page} ${licences}
        ${ORRERY_PLAYERS}/web)
