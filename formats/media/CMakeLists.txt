orrery_library(formats_media
    PUBLIC formats_io glm::glm
    PRIVATE GIF::GIF PkgConfig::deflate PkgConfig::exif PkgConfig::ogg PkgConfig::sndfile PkgConfig::stb
            PkgConfig::webp PNG::PNG ${TINYGLTF_LIBRARY})
