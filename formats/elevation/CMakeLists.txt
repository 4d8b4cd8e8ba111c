orrery_library(formats_elevation PUBLIC formats_media PRIVATE EXPAT::EXPAT PkgConfig::proj TIFF::TIFF ${TINYEXR_LIBRARY})
