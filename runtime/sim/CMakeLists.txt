orrery_library(runtime_sim PUBLIC formats_pack)
