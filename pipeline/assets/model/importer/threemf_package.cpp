#include "pipeline/assets/model/importer/threemf_package.h"

#include "pipeline/assets/model/importer/model_builder.h"
#include "pipeline/assets/model/importer/words.h"

namespace orrery::importer {
namespace {

void check_3mf_extensions(const pugi::xml_node& model) {
    std::string_view prefixes = model.attribute("requiredextensions").value();
    for (std::string_view prefix; !(prefix = take_word(prefixes)).empty();) {
        const std::string name = model.attribute(fmt::format("xmlns:{}", prefix).c_str()).value();
        if (name.find("/material/") == std::string::npos && name.find("/production/") == std::string::npos) {
            throw Refusal(fmt::format("the model requires the 3MF extension {}, which Orrery does not read; export "
                                      "it as a plain mesh",
                                      brief_message(name.empty() ? std::string(prefix) : name)));
        }
    }
}

struct PrefixRemover : pugi::xml_tree_walker {
    template <typename Named>
    static void remove_prefix(Named named) {
        const std::string_view name = named.name();
        if (const std::size_t colon = name.find(':'); colon != std::string_view::npos && !name.starts_with("xml")) {
            named.set_name(std::string(name.substr(colon + 1)).c_str());
        }
    }

    bool for_each(pugi::xml_node& node) override {
        remove_prefix(node);
        for (const pugi::xml_attribute& attribute : node.attributes()) {
            remove_prefix(attribute);
        }
        return true;
    }
};

} // namespace

void refuse_damaged_3mf(std::string_view fault) {
    throw Refusal(fmt::format("the 3MF file is damaged: {}; export it again", brief_message(std::string(fault))));
}

ThreeMfPackage::ThreeMfPackage(ByteView file) {
    zip_source_t* const source = zip_source_buffer_create(file.data(), file.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        refuse_damaged_3mf("it is not a whole ZIP archive");
    }
}

Bytes ThreeMfPackage::bytes(const std::string& path) const {
    const std::string name = path.substr(path.starts_with('/') ? 1 : 0);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
    if (!file) {
        refuse_damaged_3mf(fmt::format("it lacks {}", name));
    }
    Bytes whole;
    std::array<std::uint8_t, 65'536> piece{};
    while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
        if (count < 0) {
            refuse_damaged_3mf(fmt::format("{} cannot be unpacked", name));
        }
        if (whole.size() >= limits::binary_file_bytes) {
            throw Refusal(fmt::format("{} unpacks to more than the limit of {} MiB; simplify the model",
                                      brief_message(name), limits::binary_file_bytes / limits::mebibyte));
        }
        append(whole, std::span(piece).first(static_cast<std::size_t>(count)));
    }
    return whole;
}

ThreeMfPackage::Part& ThreeMfPackage::part(const std::string& path) {
    const auto [entry, is_new] = parts_.try_emplace(path);
    Part& found = entry->second;
    if (is_new) {
        if (const Bytes text = bytes(path); !found.xml.load_buffer(text.data(), text.size())) {
            refuse_damaged_3mf(fmt::format("{} is not well-formed XML", path));
        }
        PrefixRemover remover;
        found.xml.traverse(remover);
        found.model = found.xml.child("model");
        check_3mf_extensions(found.model);
        for (const pugi::xml_node& element : found.model.child("resources").children()) {
            found.resources.try_emplace(element.attribute("id").value(), element);
        }
    }
    return found;
}

std::string ThreeMfPackage::main_path() {
    for (const pugi::xml_node& link : part("/_rels/.rels").xml.child("Relationships").children()) {
        if (std::string_view(link.attribute("Type").value()).ends_with("/3dmodel")) {
            return link.attribute("Target").value();
        }
    }
    refuse_damaged_3mf("it names no model");
}

pugi::xml_node ThreeMfPackage::resource(const std::string& path, const std::string& id) {
    const std::map<std::string, pugi::xml_node>& resources = part(path).resources;
    if (!resources.contains(id)) {
        refuse_damaged_3mf(fmt::format("resource '{}' does not exist", id));
    }
    return resources.at(id);
}

} // namespace orrery::importer
