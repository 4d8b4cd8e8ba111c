# Two Debian packages: `orrery`, which needs no display, and `orrery-editor`. scripts/package makes them.
set(ORRERY_MAINTAINER "The Orrery contributors" CACHE STRING "The packages' maintainer, as: Name <address>")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${ORRERY_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor and content pipeline for a gravity game")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_COMPONENT_COMMAND_GROUP headless)
set(CPACK_COMPONENT_OWN-ENGINE_GROUP headless)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_NAME orrery)
# PROJ and OpenGL are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_HEADLESS_PACKAGE_DEPENDS libproj25)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_SUGGESTS "orrery-editor, ca-certificates, git, mednafen")
set(CPACK_DEBIAN_HEADLESS_DESCRIPTION
    "The orrery command, which checks a project and bakes it for the desktop and\nthe PlayStation. It needs no display.")

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME orrery-editor)
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS "orrery (= ${PROJECT_VERSION}), libgl1, qt6-qpa-plugins")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "ca-certificates, hicolor-icon-theme")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SUGGESTS mednafen)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION "The editor, the desktop player and two sample games.")

include(CPack)
