#include "pipeline/project/sources.h"

#include "formats/io/hash/content_hash.h"
#include "formats/source/yaml_format.h"
#include "pipeline/engine/code_identity.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/translations.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

std::optional<std::string> find_path(Referent referent, const std::string& id, const Catalogue& catalogue) {
    if (referent == Referent::EnemyKind || !paths_of(referent, catalogue).contains(id)) {
        return std::nullopt;
    }
    return paths_of(referent, catalogue).at(id);
}

/// Where an id's content comes from, which is more than its file for a sprite with an Aseprite sheet.
std::string origin_of(Referent referent, const std::string& id, const Catalogue& catalogue) {
    const bool has_sheet = referent == Referent::Sprite && catalogue.aseprite_sheets.contains(id);
    return fmt::format("{:?} {:?} {:?}", id, find_path(referent, id, catalogue).value_or(""),
                       has_sheet ? catalogue.aseprite_sheets.at(id) : "");
}

std::set<std::string> names_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        names.insert(to_text(entry->path().filename()));
    }
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    return names;
}

} // namespace

std::string Sources::describe(const Question& question) const {
    const auto& [kind, subject, id] = question;
    switch (static_cast<ask::Kind>(kind)) {
    case ask::File:
        return subject;
    case ask::Folder:
        return fmt::format("the list of files in {}", subject.empty() ? "the project's folder" : subject);
    case ask::Setting:
        return fmt::format("'{}' in {}", subject, project_file_name);
    case ask::Item:
        return fmt::format("'{}' of '{}' in {}", id, subject, project_file_name);
    case ask::Rule:
        return fmt::format("the asset rules for {}/{}", subject, id);
    case ask::Asset:
        return fmt::format("the {} '{}'", subject, id);
    case ask::Assets:
        return fmt::format("the list of {}s", subject);
    case ask::Helper:
        return fmt::format("{} or one of its libraries", subject);
    case ask::Letters:
        return "the letters of the translations";
    }
    return {};
}

Sources::Sources(const ProjectFiles& files, const Project& project) : files_(files), project_(project) {
    for (const AssetKind& kind : asset_kinds()) {
        ids_[kind.referent] = known_ids(kind.referent, project.catalogue, project.settings);
    }
    for (const Referent referent : {Referent::SurfaceLevel, Referent::EnemyKind}) {
        ids_[referent] = known_ids(referent, project.catalogue, project.settings);
    }
}

std::string Sources::find_answer(const Question& question) const {
    if (question.kind != ask::File) {
        return content_hash(to_bytes(work_out(question)));
    }
    Diagnostics reported_by_the_step;
    const std::optional<Bytes> bytes = files_.read(question.subject, reported_by_the_step);
    return bytes ? content_hash(*bytes) : "";
}

std::string Sources::work_out(const Question& question) const {
    const auto& [kind, subject, id] = question;
    if (kind == ask::Folder) {
        return fmt::format("{}", fmt::join(names_in(files_.root() / subject), "\n"));
    }
    if (kind == ask::Helper) {
        return identity_of_helper(subject);
    }
    if (kind == ask::Letters) {
        const std::u32string letters = translated_letters(*this);
        return fmt::format("{}", fmt::join(std::vector<std::uint32_t>(letters.begin(), letters.end()), " "));
    }
    if (kind == ask::Setting) {
        return format_value(project_.settings.value(subject));
    }
    if (kind == ask::Item) {
        const Record* const item = find_by_id(project_.settings.list(subject), id);
        return item != nullptr ? format_record(*item) : "";
    }
    if (kind == ask::Rule) {
        Record rule = asset_rule_for(subject, id, project_.settings);
        rule.unset(key::match);
        return format_record(rule);
    }
    const Referent referent = referent_named(subject);
    if (kind == ask::Asset) {
        return std::ranges::binary_search(ids(referent), id) ? origin_of(referent, id, project_.catalogue) : "";
    }
    std::string origins;
    for (const std::string& known : ids(referent)) {
        origins += origin_of(referent, known, project_.catalogue);
    }
    return origins;
}

void StepInputs::note(const Question& question) {
    note(question, sources_.answer(question));
}

void StepInputs::note(const Question& question, const std::string& answer) {
    if (!log_.note(question, answer)) {
        sources_.files().note_change(question.subject);
    }
}

std::optional<Bytes> StepInputs::read(const std::string& path, Diagnostics& problems) {
    std::optional<Bytes> bytes = sources_.files().read(path, problems);
    note({ask::File, path}, bytes ? content_hash(*bytes) : "");
    return bytes;
}

std::optional<Bytes> StepInputs::read_if_present(const std::string& path, Diagnostics& problems) {
    Diagnostics ignored;
    return read(path, sources_.files().exists(path) ? problems : ignored);
}

std::vector<std::string> StepInputs::list(const std::string& folder, Diagnostics& problems) {
    note({ask::Folder, folder});
    return sources_.files().list(folder, problems);
}

std::u32string StepInputs::translated_letters() {
    note({ask::Letters});
    return orrery::translated_letters(sources_);
}

void StepInputs::depend_on_spellings_of(fs::path missing) {
    std::error_code ignored;
    do {
        missing = missing.parent_path();
    } while (missing.has_relative_path() && !fs::is_directory(root() / missing, ignored));
    note({ask::Folder, to_text(missing)});
}

Record StepInputs::settings(std::initializer_list<FieldKey> keys) {
    Record part(project_table());
    for (const FieldKey key : keys) {
        note({ask::Setting, std::string(key.name)});
        part.set(key, sources_.project().settings.value(key));
    }
    return part;
}

const Record* StepInputs::item(Key<List> list, const std::string& id) {
    note({ask::Item, std::string(list.name), id});
    return find_by_id(sources_.project().settings.list(list), id);
}

Record StepInputs::rule(Referent asset, const std::string& id) {
    note({ask::Rule, std::string(folder_for(asset)), id});
    return asset_rule_for(folder_for(asset), id, sources_.project().settings);
}

bool StepInputs::has(Referent referent, const std::string& id) {
    note({ask::Asset, std::string(noun_for(referent)), id});
    return std::ranges::binary_search(sources_.ids(referent), id);
}

std::optional<std::string> StepInputs::path_of(Referent asset, const std::string& id) {
    return has(asset, id) ? find_path(asset, id, sources_.project().catalogue) : std::nullopt;
}

const std::vector<std::string>& StepInputs::ids(Referent referent) {
    note({ask::Assets, std::string(noun_for(referent))});
    return sources_.ids(referent);
}

const Catalogue& StepInputs::sprite_catalogue() {
    ids(Referent::Sprite);
    return sources_.project().catalogue;
}

} // namespace orrery
