# Run with -P. Writes OUTPUT, a C++ file that holds one hash of COMPILER and of every file in SOURCES.
set(hashes "${COMPILER}")
foreach(source IN LISTS SOURCES)
    file(SHA256 "${source}" hash)
    string(APPEND hashes "${hash}")
endforeach()
string(SHA256 build_id "${hashes}")
file(WRITE "${OUTPUT}" "namespace orrery {\nextern const char* const build_id = \"${build_id}\";\n}\n")
