# ORRERY_LICENCES names one file with Orrery's licence, and those of the header-only libraries that are compiled into
# its programs, where the system has them.
set(ORRERY_LICENCES ${PROJECT_BINARY_DIR}/copyright)
block()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/LICENSE)
    file(READ ${PROJECT_SOURCE_DIR}/LICENSE licences)
    foreach(package libcli11-dev libfmt-dev libglm-dev nlohmann-json3-dev)
        if(EXISTS /usr/share/doc/${package}/copyright)
            file(READ /usr/share/doc/${package}/copyright notice)
            string(APPEND licences "\n---- The programs hold code from ${package} ----\n\n${notice}")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${ORRERY_LICENCES} @ONLY CONTENT "@licences@")
endblock()
