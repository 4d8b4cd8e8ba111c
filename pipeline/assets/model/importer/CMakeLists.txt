# Only this program links Assimp, which is slow to load and may crash on a damaged file. tinygltf comes first, as
# Draco exports another version of it, which must not stand in for ours.
orrery_library(pipeline_model_importer
    PUBLIC pipeline_model_weld
    PRIVATE ${TINYGLTF_LIBRARY} PkgConfig::stb assimp::assimp meshoptimizer::meshoptimizer ${DRACO_LIBRARY}
            PkgConfig::deflate PkgConfig::pugixml PkgConfig::tinyobj PkgConfig::zip)
orrery_program(orrery-import ${TINYGLTF_LIBRARY} PkgConfig::stb pipeline_model_importer formats_hash)
