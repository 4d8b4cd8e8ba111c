orrery_library(formats_source WITH types PUBLIC formats_geometry formats_io PRIVATE yaml-cpp)
