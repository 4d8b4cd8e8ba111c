# Run with -P. Writes OUTPUT, a C++ file with the hash of PROGRAM and the names of the libraries that it needs.
file(SHA256 "${PROGRAM}" hash)
execute_process(COMMAND "${OBJDUMP}" --private-headers "${PROGRAM}" OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "NEEDED +[^\n]+" libraries "${headers}")
list(TRANSFORM libraries REPLACE "NEEDED +" "")
list(JOIN libraries " " libraries)
file(WRITE "${OUTPUT}" "namespace orrery {
extern const char* const steps_code_hash = \"${hash}\";
extern const char* const steps_library_names = \"${libraries}\";
}
")
