# Writes BUILD/packages/NAME.tar.gz: the installed tools with Qt and all else that they need, to unpack anywhere.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/BundleLibraries.cmake)

set(root ${BUILD}/archive/${NAME})
set(programs ${root}/libexec/orrery)
file(REMOVE_RECURSE ${BUILD}/archive)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${root} --strip OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

# The X11 plugin serves Wayland too, through Xwayland.
foreach(plugin platforms/libqxcb.so platforms/libqoffscreen.so xcbglintegrations/libqxcb-glx-integration.so
        platforminputcontexts/libcomposeplatforminputcontextplugin.so iconengines/libqsvgicon.so
        imageformats/libqsvg.so tls/libqopensslbackend.so)
    list(APPEND modules ${QT_PLUGINS}/${plugin})
    cmake_path(GET plugin PARENT_PATH kind)
    file(COPY ${QT_PLUGINS}/${plugin} DESTINATION ${programs}/plugins/${kind})
endforeach()
file(WRITE ${programs}/qt.conf "[Paths]\nPlugins = plugins\n")

file(COPY ${PROJ} DESTINATION ${programs}/lib FOLLOW_SYMLINK_CHAIN)
file(COPY ${PROJ_PREFIX}/share/proj/proj.db DESTINATION ${root}/share/proj)

set(names orrery orrery-editor orrery-import orrery-live orrery-play)
list(TRANSFORM names PREPEND ${programs}/ OUTPUT_VARIABLE paths)
orrery_bundle_libraries(${programs} PROGRAMS ${paths} MODULES ${modules} ${PROJ})
file(RENAME ${programs}/LICENSES.txt ${root}/LICENSES.txt)
foreach(name orrery orrery-editor orrery-play)
    orrery_write_launcher(${root}/bin/${name} "PROJ_DATA=\"$here/../share/proj\" exec \"$here/../libexec/orrery/${name}\"")
endforeach()

file(MAKE_DIRECTORY ${BUILD}/packages)
execute_process(
    COMMAND tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --mtime=2020-01-01Z
        --file ${BUILD}/packages/${NAME}.tar.gz ${NAME}
    WORKING_DIRECTORY ${BUILD}/archive COMMAND_ERROR_IS_FATAL ANY)
