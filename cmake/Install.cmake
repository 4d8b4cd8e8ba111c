# The programs find one another, and the samples, beside themselves. So all of them go in libexec/orrery, with relative
# links in bin, and the installed tree can be moved. The components are `command`, `own-engine` and `editor`.
set(programs_folder libexec/orrery)
set(generated ${PROJECT_BINARY_DIR}/install)
set(licences ${generated}/copyright)
orrery_write_licences(${licences} PACKAGES ${ORRERY_HEADER_PACKAGES})

# orrery_install_link(TARGET FOLDER/NAME COMPONENT)
function(orrery_install_link target link component)
    cmake_path(GET link PARENT_PATH folder)
    cmake_path(RELATIVE_PATH target BASE_DIRECTORY ${folder})
    file(MAKE_DIRECTORY ${generated}/${folder})
    file(CREATE_LINK ${target} ${generated}/${link} SYMBOLIC)
    install(FILES ${generated}/${link} DESTINATION ${folder} COMPONENT ${component})
endfunction()

# The command writes its own man page and the schemas.
add_custom_command(
    OUTPUT ${generated}/orrery.1.gz ${generated}/schemas/project.schema.json ${generated}/schemas/level.schema.json
    COMMAND orrery schema --output schemas > /dev/null
    COMMAND orrery reference --man > orrery.1
    COMMAND gzip --best --no-name --force orrery.1
    DEPENDS orrery
    WORKING_DIRECTORY ${generated}
    COMMENT "Writing the man page and the schemas")
add_custom_target(orrery-manuals ALL DEPENDS ${generated}/orrery.1.gz)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(${generated}/OrreryConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
install(TARGETS orrery orrery-import DESTINATION ${programs_folder})
install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/orrery-psx.exe ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/orrery-psx-rom.bin
    DESTINATION ${programs_folder} OPTIONAL)
orrery_install_link(${programs_folder}/orrery bin/orrery command)
install(FILES ${generated}/orrery.1.gz DESTINATION share/man/man1)
install(DIRECTORY ${generated}/schemas DESTINATION share/orrery)
install(FILES cmake/install/OrreryConfig.cmake ${generated}/OrreryConfigVersion.cmake cmake/OrreryBake.cmake
    DESTINATION share/cmake/Orrery)
install(FILES README.md CHANGELOG.md LICENSE ${licences} DESTINATION share/doc/orrery)
install(DIRECTORY docs DESTINATION share/doc/orrery)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
install(TARGETS orrery-editor orrery-live orrery-play DESTINATION ${programs_folder})
install(DIRECTORY ${ORRERY_PLAYERS}/ DESTINATION ${programs_folder}/players USE_SOURCE_PERMISSIONS)
orrery_install_link(${programs_folder}/orrery-editor bin/orrery-editor editor)
orrery_install_link(${programs_folder}/orrery-play bin/orrery-play editor)
install(FILES cmake/install/orrery-editor.desktop DESTINATION share/applications)
install(FILES editor/forms/icons/orrery.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${licences} DESTINATION share/doc/orrery-editor)
orrery_install_link(share/doc/orrery/docs ${programs_folder}/orrery-manual editor)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/orrery-manual SYMBOLIC)

# orrery_install_sample(SOURCE NAME). The programs in the build folder find the checkout's sample by the same link.
function(orrery_install_sample source name)
    install(DIRECTORY ${source}/ DESTINATION share/orrery/${name}
        PATTERN baked EXCLUDE PATTERN .orrery EXCLUDE PATTERN __pycache__ EXCLUDE)
    orrery_install_link(share/orrery/${name} ${programs_folder}/orrery-${name} editor)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/orrery-${name} SYMBOLIC)
endfunction()

orrery_install_sample(samples/campaign sample)
orrery_install_sample(samples/full-fathom full-fathom)

# The tools with all their libraries, as one archive for any Linux. scripts/package builds it.
add_custom_target(orrery-archive
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DNAME=orrery-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
        -DQT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS} -DPROJ=${proj_LINK_LIBRARIES} -DPROJ_PREFIX=${proj_PREFIX}
        -P ${PROJECT_SOURCE_DIR}/cmake/MakeArchive.cmake
    DEPENDS orrery-editor orrery-live orrery-linux-player orrery-manuals
    VERBATIM)
