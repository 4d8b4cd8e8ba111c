orrery_library(formats_media PUBLIC formats_io glm::glm PRIVATE PkgConfig::stb PNG::PNG ${TINYGLTF_LIBRARY})
