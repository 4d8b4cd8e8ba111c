#include "formats/platform/system_text.h"

#include <fnmatch.h>
#include <iconv.h>

namespace orrery {

bool matches_wildcards(const std::string& pattern, const std::string& name) {
    return pattern == name || fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

std::optional<std::string> utf16_to_utf8(std::string wide) {
    std::string narrow(2 * wide.size(), ' ');
    char* from = wide.data();
    char* to = narrow.data();
    std::size_t unread = wide.size();
    std::size_t room = narrow.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    narrow.resize(narrow.size() - room);
    return unread == 0 ? std::optional(std::move(narrow)) : std::nullopt;
}

} // namespace orrery
