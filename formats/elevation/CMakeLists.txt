orrery_library(formats_elevation PUBLIC formats_media PRIVATE TIFF::TIFF)
