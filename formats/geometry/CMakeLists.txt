orrery_library(formats_geometry PUBLIC formats_io glm::glm PRIVATE PkgConfig::clipper)
