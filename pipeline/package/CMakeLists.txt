orrery_library(pipeline_package
    PUBLIC pipeline_bake
    PRIVATE PkgConfig::deflate PkgConfig::httplib PkgConfig::webp PkgConfig::zip Qt6::Core TBB::tbb)
