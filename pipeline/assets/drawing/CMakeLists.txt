orrery_library(pipeline_drawing
    PUBLIC formats_geometry
    PRIVATE PkgConfig::deflate PkgConfig::pugixml PkgConfig::zstd Qt6::Core)
