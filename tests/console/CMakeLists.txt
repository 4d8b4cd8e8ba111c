# The console's drivers run on the host, against strict models of the devices.
orrery_test_suite(console)
set(psx ${PROJECT_SOURCE_DIR}/runtime/hosts/psx)
target_sources(console_tests PRIVATE
    ${psx}/hardware/cd_drive.cpp ${psx}/hardware/serial.cpp ${psx}/hardware/spu.cpp
    ${psx}/program/disc.cpp ${psx}/program/pad.cpp ${psx}/program/sound.cpp)
