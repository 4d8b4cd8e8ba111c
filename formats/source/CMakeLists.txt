orrery_library(formats_source PUBLIC formats_io PRIVATE yaml-cpp)
