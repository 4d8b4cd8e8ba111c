# The only folder that calls the operating system. Its headers name nothing of POSIX, so a port replaces the .cpp files.
orrery_library(formats_platform PUBLIC formats_base PRIVATE ${CMAKE_DL_LIBS})
