# The PlayStation's R3000, with Debian's g++-mipsel-linux-gnu.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR mips)
set(CMAKE_CXX_COMPILER mipsel-linux-gnu-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

string(JOIN " " CMAKE_CXX_FLAGS_INIT
    -O2 -march=r3000 -mabi=32 -mfp32 -msoft-float -mno-abicalls -fno-pic -fno-pie -G0 -mno-llsc
    -mno-check-zero-division -ffreestanding -fno-exceptions -fno-rtti -fno-threadsafe-statics
    -fno-stack-protector -fno-asynchronous-unwind-tables
    -isystem "\"${CMAKE_CURRENT_LIST_DIR}/r3000-include\"")

# Debian's libgcc is built for MIPS32r2 and traps on the R3000, so nothing of it is linked.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -static -no-pie -Wl,--build-id=none")
