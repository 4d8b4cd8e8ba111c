# The only folder that calls the operating system. Its headers name nothing of any system. The player needs only what
# `posix` and `windows` have, and the tools need `linux` too.
if(WIN32)
    set(system windows)
elseif(EMSCRIPTEN)
    set(system posix)
else()
    set(system posix linux)
endif()
orrery_library(formats_platform WITH ${system} PUBLIC formats_base PRIVATE ${CMAKE_DL_LIBS})
