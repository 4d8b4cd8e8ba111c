#include "formats/baked/loadout_text.h"

#include "formats/io/text.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace orrery::pack {

std::optional<Loadout> parse_loadout(std::string_view text, const Reporter& report) {
    const std::vector<std::string> names(system_names.begin(), system_names.end());
    std::string packed = lower_case(text);
    std::erase(packed, ' ');
    std::istringstream items(packed);
    Loadout loadout;
    for (std::string item; std::getline(items, item, ',');) {
        const std::string name = item.substr(0, item.find('='));
        const auto system = std::ranges::find(names, name);
        if (system == names.end()) {
            report.error("there is no system '{}'; {}", name,
                         suggest(name, names, fmt::format("use {}", fmt::join(names, ", "))));
            return std::nullopt;
        }
        const double grade = parse_number(item.substr(std::min(name.size() + 1, item.size()))).value_or(-1);
        if (grade < 0 || grade > most_grades || grade != std::floor(grade)) {
            report.error("give '{0}' a grade from 0 to {1}, as in {0}=2", name, most_grades);
            return std::nullopt;
        }
        loadout[static_cast<System>(system - names.begin())] = static_cast<std::uint8_t>(grade);
    }
    return loadout;
}

std::string format_loadout(const Loadout& loadout) {
    std::vector<std::string> items;
    for (std::size_t system = 0; system < system_count; ++system) {
        if (loadout.grades[system] > 0) {
            items.push_back(fmt::format("{}={}", system_names[system], loadout.grades[system]));
        }
    }
    return fmt::format("{}", fmt::join(items, ","));
}

} // namespace orrery::pack
