# Lets programs run on any Linux, by copying the libraries that they need. For scripts that `cmake -P` runs.
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

# What a launcher sets LD_LIBRARY_PATH to. The loader fills in the program's folder, and the system's name for its own.
set(ORRERY_LIBRARY_PATH [[$ORIGIN/lib:/usr/$LIB:$ORIGIN/lib/spare]])

# glibc and the graphics driver are always the system's.
set(system_libraries "^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|mvec|GL))\\.so")

# These must suit the system's driver, display or sound server, or are shared with those. So the system's copy comes
# first, and Orrery's is a spare.
string(JOIN "|" spare_libraries "^lib(stdc\\+\\+|gcc_s|GL|EGL|OpenGL|X|xcb|xkb|wayland|decor|drm|gbm|asound|pulse|dbus|systemd|udev"
    "fontconfig|freetype|harfbuzz|glib|expat|ffi|z\\.|zstd|lzma|ssl|crypto|gcrypt|gpg|lz4|cap\\.|bsd|md\\.)")

# orrery_bundle_libraries(FOLDER PROGRAMS paths... [MODULES paths...]): fills FOLDER/lib, and writes FOLDER/LICENSES.txt.
# MODULES are libraries that the programs load as they run.
function(orrery_bundle_libraries folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PROGRAMS;MODULES")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${arg_PROGRAMS} MODULES ${arg_MODULES}
        PRE_EXCLUDE_REGEXES ${system_libraries} RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice)
    file(MAKE_DIRECTORY ${folder}/lib/spare)
    foreach(library IN LISTS libraries arg_MODULES)
        cmake_path(GET library FILENAME name)
        file(REAL_PATH ${library} real)
        cmake_path(GET real FILENAME real_name)
        list(APPEND patterns "*/${real_name}")
        if(name MATCHES ${spare_libraries})
            file(COPY_FILE ${real} ${folder}/lib/spare/${name})
        elseif(NOT library IN_LIST arg_MODULES)
            file(COPY_FILE ${real} ${folder}/lib/${name})
        endif()
    endforeach()

    execute_process(COMMAND dpkg-query --search ${patterns} OUTPUT_VARIABLE owners RESULT_VARIABLE failure ERROR_QUIET)
    if(failure)
        message(WARNING "Some libraries in ${folder} are not Debian's. Add their licences to LICENSES.txt there.")
    endif()
    string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
    list(FILTER packages EXCLUDE REGEX "-cross$")
    list(SORT packages)
    list(REMOVE_DUPLICATES packages)
    orrery_write_licences(${folder}/LICENSES.txt PACKAGES ${ORRERY_HEADER_PACKAGES} ${packages})
endfunction()

# orrery_write_launcher(PATH COMMAND): a script that runs the shell's COMMAND, in which $here is the script's own folder.
function(orrery_write_launcher path command)
    file(REMOVE ${path})
    file(CONFIGURE OUTPUT ${path} @ONLY CONTENT [[
#!/bin/sh
# Works from any folder, or through a link. Try --help. A library in lib/spare is used only if the system lacks it.
here="$(dirname "$(readlink -f "$0")")"
export LD_LIBRARY_PATH='@ORRERY_LIBRARY_PATH@'"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
@command@ "$@"
]])
    file(CHMOD ${path} PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endfunction()
