set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Fused multiply-adds would make a bake's bytes depend on the processor. Without errno, square roots vectorise.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Tables are written with designated initialisers that leave the other members at their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
set(ORRERY_SOURCE_WARNINGS -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor)

# Clang's -Wconversion takes in changes of sign, which GCC's leaves out for C++.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND ORRERY_SOURCE_WARNINGS -Wno-sign-conversion)
endif()

set(ORRERY_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")
if(ORRERY_SANITIZERS)
    add_compile_options(-fsanitize=${ORRERY_SANITIZERS} -fno-sanitize-recover=all -O1 -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${ORRERY_SANITIZERS})
endif()

add_compile_definitions(ORRERY_VERSION="${PROJECT_VERSION}")
