#pragma once

#include <string>

namespace orrery {

/// "Café Nebula!" gives "cafe-nebula". A name with no letter or digit gives `otherwise`.
std::string id_for(std::string_view name, std::string_view otherwise);

} // namespace orrery
