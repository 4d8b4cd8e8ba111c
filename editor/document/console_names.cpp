#include "editor/document/console_names.h"

#include "editor/document/project_edits.h"
#include "pipeline/console/lock.h"
#include "pipeline/project/catalogue.h"
#include "pipeline/project/text_file.h"

#include <regex>

namespace orrery::editor {
namespace {

std::vector<std::string_view> console_folders_for(Referent referent) {
    if (referent == Referent::Sprite) {
        return {sprites_folder, "spins", "animations", "tiles"};
    }
    if (referent == Referent::Level) {
        return {levels_folder, "groups"};
    }
    return {folder_for(referent)};
}

} // namespace

std::string ConsoleNames::follow(const std::string& name) const {
    // Matches a frame or texture suffix, and then the file extension.
    static const std::regex ending(R"((#\d+|\.spin-\d+|\.texture-\d+|\.clip-\d+)?(\.tim|\.tmd|\.tod|\.vag|\.xa)?)");
    for (const std::string_view folder : console_folders_for(referent)) {
        if (const std::string start = fmt::format("{}/{}", folder, from);
            name.starts_with(start) && std::regex_match(name.substr(start.size()), ending)) {
            return fmt::format("{}/{}{}", folder, to, name.substr(start.size()));
        }
    }
    return name;
}

void ConsoleNames::follow_in(Record& project) const {
    change_at(project, RecordPath{{key::psx}}, [this](Record& console) {
        change_list(console, key::groups, [this](List& groups) {
            for (Value& group : groups) {
                change_list(std::get<Record>(group.data), key::loaded_with, [this](List& ids) {
                    for (Value& id : ids) {
                        id.data =
                            referent == Referent::Level && id.as<std::string>() == from ? to : id.as<std::string>();
                    }
                });
                change_list(std::get<Record>(group.data), key::assets, [this](List& patterns) {
                    for (Value& pattern : patterns) {
                        pattern.data = follow(pattern.as<std::string>());
                    }
                });
            }
        });
        change_list(console, key::pins, [this](List& pins) {
            for (Value& item : pins) {
                auto& pin = std::get<Record>(item.data);
                if (const std::string picture = follow(pin.text(key::picture)); picture != pin.text(key::picture)) {
                    pin.set(key::picture, picture);
                }
            }
        });
    });
}

std::optional<Output> ConsoleNames::follow_in_lock(const ProjectFiles& files) const {
    const std::string path(lock_file_name);
    Diagnostics faults;
    const Reporter report(faults, path);
    const Bytes file = files.read(path, faults).value_or(Bytes());
    Lock lock = read_lock(decode_source(file, report), report);
    const std::string before = lock_text(lock);
    const auto rename_keys = [this](auto& entries) {
        for (const auto& [name, entry] : std::map(entries)) {
            if (const std::string followed = follow(name); followed != name) {
                entries.erase(name);
                entries[followed] = entry;
            }
        }
    };
    for (auto& [name, id] : lock.ids) {
        id.macro = follow(name) == name ? id.macro : "";
    }
    rename_keys(lock.places);
    rename_keys(lock.ids);
    const std::string after = lock_text(lock);
    return after != before && !has_errors(faults) ? std::optional(Output{path, encode_text_like(after, file)})
                                                  : std::nullopt;
}

} // namespace orrery::editor
