# A target of its own, so that the player does not need xxHash.
orrery_library(formats_hash PUBLIC formats_io PRIVATE PkgConfig::xxhash)
