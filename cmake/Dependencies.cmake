# The player's libraries.
find_package(CLI11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(SDL2 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(samplerate REQUIRED IMPORTED_TARGET samplerate)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# CrossDependencies.cmake gives the same names to the libraries of the other players.
add_library(orrery::opengl ALIAS PkgConfig::epoxy)
add_library(orrery::samplerate ALIAS PkgConfig::samplerate)
add_library(orrery::stb ALIAS PkgConfig::stb)

if(ORRERY_PLAYER_ONLY)
    return()
endif()

# The libraries that only the pipeline, the editor and the tests use.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Network Widgets Svg Test)
find_package(assimp REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(TBB REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED) # Its pkg-config file is broken in Debian 13.
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)
find_library(TINYGLTF_LIBRARY tinygltf REQUIRED)

pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(ogg REQUIRED IMPORTED_TARGET ogg)
pkg_check_modules(proj REQUIRED proj)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(soxr REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(tinyobj REQUIRED IMPORTED_TARGET tinyobjloader)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebpdemux libwebp)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# moc 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has read it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Qt's `emit` macro clashes with oneTBB's headers.
add_compile_definitions(QT_NO_KEYWORDS)
