# find_package(Orrery) gives orrery_bake(), and ORRERY_COMMAND: the command that was installed with this file.
get_filename_component(_orrery_folder "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
if(NOT ORRERY_COMMAND)
    get_filename_component(ORRERY_COMMAND "${_orrery_folder}/../../../bin/orrery" ABSOLUTE)
endif()
unset(_orrery_folder)
include("${CMAKE_CURRENT_LIST_DIR}/OrreryBake.cmake")
