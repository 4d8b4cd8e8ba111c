#include "pipeline/assets/model/importer/obj_materials.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/obj_text.h"
#include "pipeline/assets/model/importer/words.h"

#include <glm/gtc/type_ptr.hpp>

#include <sstream>

namespace orrery::importer {
namespace {

constexpr double usual_obj_grey = 0.6;

/// A texture's options, with the numbers that may be left out filled in.
std::string full_texture_statement(std::string_view rest) {
    const std::map<std::string_view, std::vector<double>> defaults{
        {"-s", {1, 1, 1}}, {"-o", {0, 0, 0}}, {"-t", {0, 0, 0}}, {"-mm", {0, 1}}};
    std::string statement;
    while (rest.starts_with('-') && rest.find_first_of(" \t") != std::string_view::npos) {
        const std::string_view option = take_word(rest);
        if (defaults.contains(option)) {
            std::vector<double> numbers = defaults.at(option);
            std::ranges::copy(take_obj_numbers(rest, numbers.size()), numbers.begin());
            statement += fmt::format("{} {} ", option, fmt::join(numbers, " "));
        } else if (const std::string_view value = take_word(rest); option == "-clamp") {
            statement += fmt::format("{} {} ", option, value);
        }
        rest = trimmed(rest);
    }
    const bool is_quoted = rest.size() > 2 && rest.starts_with('"') && rest.ends_with('"');
    return statement.append(is_quoted ? rest.substr(1, rest.size() - 2) : rest);
}

/// tinyobjloader misreads the short forms that the format allows, so it is given what is wanted, written out in
/// full.
std::string full_library_text(ByteView file, const std::string& name, const Reporter& report) {
    std::string text;
    for_each_statement(file, name, [&](const std::string& keyword, std::string_view rest) {
        if (keyword == "newmtl") {
            text += fmt::format("newmtl {0}\nKd {1} {1} {1}\n", rest, usual_obj_grey);
        } else if (keyword == "map_kd" || keyword == "map_d") {
            text += fmt::format("{} {}\n", keyword == "map_d" ? "map_d" : "map_Kd", full_texture_statement(rest));
        } else if (keyword == "d" || keyword == "tr") {
            text += fmt::format("{} {}\n", keyword == "d" ? "d" : "Tr", fmt::join(take_obj_numbers(rest, 1), ""));
        } else if (keyword == "kd") {
            std::vector<double> shares = take_obj_numbers(rest, 3);
            if (shares.empty()) {
                report.warning("'Kd {}' in {} is left out; give the colour as red, green and blue",
                               brief_message(std::string(rest)), name);
            } else {
                shares.resize(3, double{shares[0]});
                text += fmt::format("Kd {}\n", fmt::join(shares, " "));
            }
        }
    });
    return text;
}

} // namespace

ObjMaterials::ObjMaterials(ModelBuilder& builder, bool is_from_blender) : builder_(&builder) {
    unpainted_.colour = colour_from(glm::dvec3(is_from_blender ? 1 : usual_obj_grey), ColourSpace::Srgb);
}

// Spaces separate the names but may also be in them, so a name runs on to its extension.
void ObjMaterials::read_libraries(std::string_view names) {
    for (std::string_view rest = names; !rest.empty();) {
        const std::string word = lower_case(take_word(rest));
        if (rest.empty() || word.ends_with(".mtl") || word.ends_with(".mtl\"")) {
            std::string name(trimmed(names.substr(0, names.size() - rest.size())));
            std::erase(name, '"');
            if (!name.starts_with("# ") && libraries_.insert(name).second) {
                read_library(name);
            }
            names = rest;
        }
    }
}

void ObjMaterials::read_library(const std::string& name) {
    ModelFolder& folder = builder_->folder();
    const ModelFile* file = folder.find(name);
    if (file == nullptr && libraries_.size() == 1) { // The two files may have been renamed together.
        file = folder.find(to_text(folder.model().stem()) + ".mtl");
    }
    if (file == nullptr) {
        builder_->report().warning("the material library '{}' is {}, so colours and textures are left out; put it "
                                   "beside the model",
                                   bare_name(name), folder.why_not_found(name));
        lacks_library_ = true;
        return;
    }
    if (!file->bytes) {
        throw Refusal(fmt::format("in the material library '{}': {}", bare_name(name), file->fault));
    }
    std::istringstream text(full_library_text(*file->bytes, bare_name(name), builder_->report()));
    std::map<std::string, int> numbers;
    std::vector<tinyobj::material_t> materials;
    std::string ignored;
    tinyobj::LoadMtl(&numbers, &materials, &text, &ignored, &ignored);
    for (const tinyobj::material_t& material : materials) {
        materials_.try_emplace(material.name, Material{material, is_blenders_obj_text(*file->bytes)});
    }
}

Paint ObjMaterials::paint(const std::string& name, bool has_uvs) {
    const auto found = materials_.find(name);
    if (name.empty() || found == materials_.end()) {
        const bool means_none = name.empty() || name == "(null)";
        if (!means_none && !lacks_library_ && unknown_names_.insert(name).second) {
            builder_->report().warning("the material '{}' is in no library, so its colour is left out; add it to a "
                                       "file that 'mtllib' names",
                                       brief_message(name));
        }
        return unpainted_;
    }
    const auto& [values, is_from_blender] = found->second;
    Paint paint{
        colour_from(glm::make_vec3(values.diffuse), is_from_blender ? ColourSpace::Linear : ColourSpace::Srgb)};
    paint.set_opacity(values.dissolve);
    paint.surface.blends_by_texture = !values.alpha_texname.empty();
    if (has_uvs && !values.diffuse_texname.empty()) {
        const tinyobj::texture_option_t& options = values.diffuse_texopt;
        const bool is_opaque = is_from_blender && values.alpha_texname.empty();
        paint.set_image(builder_->image_from_file(values.diffuse_texname, is_opaque));
        paint.surface.wrap.fill(options.clamp ? Wrap::Clamp : Wrap::Repeat);
        paint.uv_transform =
            uv_transform_from(glm::make_vec2(options.origin_offset), 0, glm::make_vec2(options.scale));
    }
    return paint;
}

} // namespace orrery::importer
