#include "pipeline/project/asset_rules.h"

#include "formats/io/text.h"
#include "formats/platform/system_text.h"
#include "pipeline/project/asset_kinds.h"

#include <algorithm>

namespace orrery {

bool pattern_matches(const std::string& pattern, const std::string& asset) {
    std::string slashed = pattern;
    std::ranges::replace(slashed, '\\', '/');
    return pattern == asset || matches_wildcards(slashed, asset);
}

bool rule_matches(const Record& rule, const std::string& asset) {
    return pattern_matches(rule.text(key::match), asset);
}

Record asset_rule_for(std::string_view folder, std::string_view id, const Record& settings) {
    const std::string asset = fmt::format("{}/{}", folder, id);
    Record merged = blank_asset_rule();
    for (const Value& item : settings.list(key::assets)) {
        if (rule_matches(item.as<Record>(), asset)) {
            for (const Entry& entry : item.as<Record>().entries()) {
                merged.set(entry.field->name, entry.value);
            }
        }
    }
    return merged;
}

std::vector<std::string> assets_under_rules(const Project& project) {
    std::vector<std::string> assets;
    for (const AssetKind& kind : asset_kinds()) {
        if (kind.has_rules()) {
            for (const std::string& id : known_ids(kind.referent, project.catalogue, project.settings)) {
                assets.push_back(fmt::format("{}/{}", kind.folder, id));
            }
        }
    }
    return assets;
}

void check_asset_rules(const Project& project, const Reporter& report) {
    const std::vector<std::string> assets = assets_under_rules(project);
    for (const Value& item : project.settings.list(key::assets)) {
        const auto& rule = item.as<Record>();
        if (rule.is_set(key::match) &&
            std::ranges::none_of(assets, [&](const std::string& asset) { return rule_matches(rule, asset); })) {
            report.at(rule.position_of(key::match))
                .warning("this rule matches no asset; {}",
                         suggest(rule.text(key::match), assets,
                                 "write a path such as sprites/rocks/*, with no extension"));
        }
    }
}

HeightmapSettings heightmap_settings_of(const Record& rule) {
    using Units = HeightmapSettings::Units;
    using ByteOrder = HeightmapSettings::ByteOrder;
    using Encoding = HeightmapSettings::Encoding;
    const std::map<std::string, Units> units{{"auto", Units::Automatic},
                                             {"degrees", Units::Degrees},
                                             {"metres", Units::Metres},
                                             {"feet", Units::Feet},
                                             {"us_feet", Units::UsFeet}};
    const std::map<std::string, ByteOrder> byte_orders{
        {"auto", ByteOrder::Automatic}, {"little", ByteOrder::Little}, {"big", ByteOrder::Big}};
    const std::map<std::string, Encoding> encodings{{"auto", Encoding::Automatic},
                                                    {"brightness", Encoding::Brightness},
                                                    {"terrarium", Encoding::Terrarium},
                                                    {"terrain_rgb", Encoding::TerrainRgb}};
    return {.units = units.at(rule.text(key::units)),
            .height_units = units.at(rule.text(key::height_units)),
            .no_data = rule.is_set(key::no_data) ? std::optional(rule.number(key::no_data)) : std::nullopt,
            .encoding = encodings.at(rule.text(key::encoding)),
            .raw_width = rule.is_set(key::width) ? std::optional(rule.integer(key::width)) : std::nullopt,
            .raw_bits =
                rule.text(key::bits) != "auto" ? std::optional(std::stoi(rule.text(key::bits))) : std::nullopt,
            .raw_byte_order = byte_orders.at(rule.text(key::byte_order))};
}

} // namespace orrery
