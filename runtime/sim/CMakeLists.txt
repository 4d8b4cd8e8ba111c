orrery_library(runtime_sim WITH ../things PUBLIC formats_pack)
