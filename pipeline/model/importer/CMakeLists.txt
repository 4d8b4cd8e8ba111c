# Only this program links Assimp, which is slow to load and may crash on a damaged file. It comes last, as the Draco
# that it brings exports another version of tinygltf, which must not stand in for ours.
orrery_library(pipeline_model_importer
    PUBLIC pipeline_model_weld
    PRIVATE ${TINYGLTF_LIBRARY} PkgConfig::stb assimp::assimp)
orrery_program(orrery-import ${TINYGLTF_LIBRARY} PkgConfig::stb pipeline_model_importer)
