orrery_library(formats_source WITH types PUBLIC formats_io PRIVATE yaml-cpp)
