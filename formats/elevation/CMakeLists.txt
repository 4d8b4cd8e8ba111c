orrery_library(formats_elevation
    PUBLIC formats_media
    PRIVATE PkgConfig::pugixml TIFF::TIFF ${TINYEXR_LIBRARY})

# PROJ is loaded at run time, by the name of the major version whose headers these are.
file(REAL_PATH ${proj_LINK_LIBRARIES} proj_file)
string(REGEX MATCH "libproj\\.so\\.[0-9]+" proj_library ${proj_file})
target_include_directories(formats_elevation SYSTEM PRIVATE ${proj_INCLUDE_DIRS})
target_compile_definitions(formats_elevation PRIVATE ORRERY_PROJ_LIBRARY="${proj_library}")
