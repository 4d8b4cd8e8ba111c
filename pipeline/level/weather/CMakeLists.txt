orrery_library(pipeline_weather PUBLIC formats_weather PRIVATE Qt6::Network)
