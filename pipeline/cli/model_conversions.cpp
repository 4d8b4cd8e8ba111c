#include "formats/io/text.h"
#include "formats/media/audio.h"
#include "formats/media/model_files.h"
#include "pipeline/assets/model/import.h"
#include "pipeline/assets/model/simplify.h"
#include "pipeline/assets/model/tmd_to_model.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/conversions.h"
#include "pipeline/cli/file_facts.h"
#include "pipeline/cli/side_files.h"
#include "pipeline/console/placed_model.h"

#include <set>

namespace orrery::cli {
namespace {

/// Assimp knows too many extensions to list, and can tell a format by its contents.
bool may_name_a_model(const std::string& extension) {
    static const std::set<std::string_view> others{"/", ".tim", ".tmd", ".vag", ".vab", ".vh", ".vb", ".yaml"};
    return extension == ".raw" || extension == ".ase" ||
           !(others.contains(extension) || is_audio_extension(extension) || is_image_extension(extension) ||
             is_heightmap_extension(extension));
}

FileFacts facts_of_model(const Model& model) {
    std::size_t vertices = 0;
    for (const ModelPart& part : model.parts) {
        vertices += part.mesh.positions_m.size();
    }
    std::vector<std::string> clips;
    std::ranges::transform(model.clips, std::back_inserter(clips), &ModelClip::name);
    const auto [low, high] = model.bounds();
    const glm::vec3 size_m = high - low;
    return {fmt::format("model, {} in {}, {}, {:.4g} x {:.4g} x {:.4g} m",
                        counted(model.triangle_count(), "triangle"), counted(model.parts.size(), "part"),
                        counted(model.textures.size(), "texture"), size_m.x, size_m.y, size_m.z),
            {{"type", "model"},
             {"triangles", model.triangle_count()},
             {"vertices", vertices},
             {"parts", model.parts.size()},
             {"textures", model.textures.size()},
             {"clips", clips},
             {"min", {low.x, low.y, low.z}},
             {"max", {high.x, high.y, high.z}}}};
}

Model within_triangle_budget(Model model, const ConvertOptions& options) {
    const std::size_t budget = options.triangles ? static_cast<std::size_t>(*options.triangles) : SIZE_MAX;
    return simplified(std::move(model), budget);
}

Converted describe_placed_model(const PlacedModel& placed, std::span<const ModelClip> clips,
                                const fs::path& output) {
    std::size_t triangles = 0;
    for (const psx::TmdObject& object : placed.tmd) {
        triangles += object.primitives.size();
    }
    Converted converted{psx::write_tmd(placed.tmd),
                        fmt::format("{} in {} at {:.6g} units a metre", counted(triangles, "triangle"),
                                    counted(placed.tmd.size(), "object"), placed.units_per_metre),
                        {{"triangles", triangles},
                         {"objects", placed.tmd.size()},
                         {"units_per_metre", placed.units_per_metre},
                         {"textures", Json::array()},
                         {"clips", Json::array()}}};
    const std::string stem = to_text(fs::path(output).replace_extension());
    for (std::size_t index = 0; index < placed.tims.size(); ++index) {
        const std::string path = fmt::format("{}-{}.tim", stem, index);
        FileFacts facts = facts_of(placed.tims[index]);
        facts.json["file"] = path;
        converted.companions.push_back({path, psx::write_tim(placed.tims[index])});
        converted.summary += fmt::format("\n{}: {}", path, facts.summary);
        converted.facts["textures"].push_back(facts.json);
    }
    for (std::size_t index = 0; index < placed.clips.size(); ++index) {
        const std::string path = fmt::format("{}-{}.tod", stem, index);
        const std::size_t frames = placed.clips[index].frames();
        converted.companions.push_back({path, psx::write_tod(placed.clips[index])});
        converted.summary += fmt::format("\n{}: the clip '{}', {}", path, escape_controls(clips[index].name),
                                         counted(frames, "frame"));
        converted.facts["clips"].push_back({{"file", path}, {"name", clips[index].name}, {"frames", frames}});
    }
    return converted;
}

std::optional<Converted> convert_model_to_tmd(ByteView, const ConvertOptions& options, const Reporter& report) {
    if (options.bits_per_pixel == 24) {
        throw UsageError("the console cannot draw a 24-bit texture; use --bpp 4, 8 or 16");
    }
    auto [model, inputs, hashes] = import_model(options.input, std::nullopt, report);
    if (!model) {
        return std::nullopt;
    }
    for (ModelPart& part : model->parts) {
        part.is_unlit = !options.is_lit.value_or(!part.is_unlit);
    }
    const auto place = [](const std::vector<int>& pair) {
        return pair.empty() ? std::nullopt : std::optional(glm::ivec2(pair[0], pair[1]));
    };
    const Model reduced = within_triangle_budget(std::move(*model), options);
    const std::optional<PlacedModel> placed = model_with_tims(
        reduced, {.scale = options.scale},
        {options.bits_per_pixel, options.dither, place(options.pixels_at), place(options.clut_at)}, report);
    if (!placed) {
        return std::nullopt;
    }
    Converted converted = describe_placed_model(*placed, reduced.clips, options.output);
    converted.inputs = std::move(inputs);
    return converted;
}

Converted export_model(Model whole, const ConvertOptions& options, const std::vector<fs::path>& inputs) {
    const Model model = within_triangle_budget(std::move(whole), options);
    FileFacts facts = facts_of_model(model);
    if (extension_of(options.output) == ".glb") {
        return {encode_glb(model), facts.summary, facts.json, {}, inputs};
    }
    // The OBJ names its side files, so they can make way: `ship.obj.mtl` stands in for `ship.mtl`.
    ObjFiles files = encode_obj(model, fs::path(options.output).replace_extension());
    if (first_blocked(files.companions, options.output, inputs) != nullptr) {
        files = encode_obj(model, options.output);
        facts.summary += fmt::format("; its materials are in {}", files.companions.front().path);
    }
    return {std::move(files.obj), facts.summary, facts.json, std::move(files.companions), inputs};
}

std::optional<Converted> convert_model_to_model(ByteView, const ConvertOptions& options, const Reporter& report) {
    auto [model, inputs, hashes] = import_model(options.input, std::nullopt, report);
    if (!model) {
        return std::nullopt;
    }
    for (ModelPart& part : model->parts) {
        for (glm::vec3& position : part.mesh.positions_m) {
            position *= options.scale.value_or(1);
        }
    }
    return export_model(std::move(*model), options, inputs);
}

std::optional<Converted> convert_tmd_to_model(ByteView input, const ConvertOptions& options,
                                              const Reporter& report) {
    std::optional<NativeModel> native =
        psx::read_tmd(input, report)
            ? read_native_model(options.input, input, ModelNeighbours::on_disk(options.input), report)
            : std::nullopt;
    if (!native) {
        return std::nullopt;
    }
    native->units_per_metre = options.scale;
    std::optional<Model> model = tmd_to_model(*native, report);
    return model ? std::optional(export_model(std::move(*model), options, {})) : std::nullopt;
}

} // namespace

std::optional<Conversion> find_model_conversion(const std::string& from, const std::string& to) {
    if (to == ".tmd" && may_name_a_model(from)) {
        return Conversion{convert_model_to_tmd,
                          {"--triangles", "--scale", "--lit", "--unlit", "--bpp", "--dither", "--at", "--clut"}};
    }
    if ((to == ".glb" || to == ".obj") && (from == ".tmd" || may_name_a_model(from))) {
        return Conversion{from == ".tmd" ? convert_tmd_to_model : convert_model_to_model,
                          {"--triangles", "--scale"}};
    }
    return std::nullopt;
}

std::optional<FileFacts> model_facts(const fs::path& path, const Reporter& report) {
    const std::string extension = extension_of(path);
    if (!may_name_a_model(extension)) {
        return std::nullopt;
    }
    Diagnostics problems;
    const std::optional<Model> model = import_model(path, std::nullopt, Reporter(problems, "")).model;
    if (model || is_model_extension(extension)) {
        report.relay(problems);
    }
    return model ? std::optional(facts_of_model(*model)) : std::nullopt;
}

} // namespace orrery::cli
