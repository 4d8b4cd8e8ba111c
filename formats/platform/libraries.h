#pragma once

#include "formats/platform/paths.h"

#include <map>
#include <vector>

/// Shared libraries.
namespace orrery {

/// The environment variable that says where else to look for libraries.
inline constexpr const char* library_path_variable = "LD_LIBRARY_PATH";

/// With this variable set to 1, a program prints the libraries that it would load, and does not run.
inline constexpr const char* library_listing_variable = "LD_TRACE_LOADED_OBJECTS";

/// The files in what such a program printed.
std::vector<fs::path> libraries_in_listing(std::string_view listing);

/// A library that is loaded on demand, and stays loaded.
class OptionalLibrary {
public:
    explicit OptionalLibrary(const char* soname);

    /// Null if the library or the symbol is missing.
    void* symbol(const char* name) const;

private:
    void* handle_;
};

struct LoadedLibrary {
    fs::path path;
    std::string build_id;           ///< As raw bytes. Empty if the library has none.
    std::vector<std::string> needs; ///< The sonames of the libraries that this one needs.
};

/// The loaded libraries by soname, read from this process's memory, as their files may have been upgraded since.
std::map<std::string, LoadedLibrary> loaded_libraries();

} // namespace orrery
