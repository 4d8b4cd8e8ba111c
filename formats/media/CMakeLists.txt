orrery_library(formats_media
    PUBLIC formats_io glm::glm
    PRIVATE GIF::GIF PkgConfig::deflate PkgConfig::sndfile PkgConfig::stb PNG::PNG ${TINYGLTF_LIBRARY})
