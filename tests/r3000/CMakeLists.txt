add_executable(replayer replayer.cpp linux_calls.S)
set_source_files_properties(linux_calls.S PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "-x;assembler-with-cpp")
target_link_libraries(replayer PRIVATE freestanding compact screens support)
