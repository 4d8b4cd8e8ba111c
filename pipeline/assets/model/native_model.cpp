#include "pipeline/assets/model/native_model.h"

#include "formats/io/text.h"
#include "formats/psx/rsd.h"

#include <set>

namespace orrery {
namespace {

std::vector<std::string> tim_names_by_likeness(const fs::path& model, std::span<const std::string> names) {
    const std::string stem = lower_case(to_text(model.stem()));
    std::set<std::tuple<bool, std::size_t, std::string>> ranked;
    for (const std::string& name : names) {
        if (extension_of(name) == ".tim") {
            const std::string other = lower_case(to_text(fs::path(name).stem()));
            const bool is_namesake =
                other == stem || other.starts_with(stem + "-") || other.starts_with(stem + ".");
            ranked.emplace(!is_namesake, other.size(), name);
        }
    }
    std::vector<std::string> sorted;
    std::ranges::transform(ranked, std::back_inserter(sorted),
                           [](const auto& entry) { return std::get<2>(entry); });
    return sorted;
}

void drop_unused_tims(NativeModel& model) {
    for (auto index = static_cast<int>(model.tims.size()) - 1; index >= 0; --index) {
        if (std::ranges::find(model.bindings, index) == model.bindings.end()) {
            model.tims.erase(model.tims.begin() + index);
            model.tim_names.erase(model.tim_names.begin() + index);
            std::ranges::for_each(model.bindings, [index](int& binding) { binding -= binding > index ? 1 : 0; });
        }
    }
}

void warn_of_missing_tims(const NativeModel& model, const Reporter& report) {
    std::size_t count = 0;
    auto binding = model.bindings.begin();
    for (const psx::TmdObject& object : model.tmd) {
        for (const psx::TmdPrimitive& primitive : object.primitives) {
            count += *binding++ < 0 && psx::layout_of(primitive.mode, primitive.flag).value().texels > 0 ? 1U : 0U;
        }
    }
    if (count > 0) {
        report.warning("no TIM lies at the place in VRAM that is used by {}, left with no texture; put the TIMs "
                       "beside the TMD",
                       counted(count, "polygon"));
    }
}

std::optional<NativeModel> read_tmd_model(const fs::path& path, ByteView file, const ModelNeighbours& neighbours,
                                          const Reporter& report) {
    Diagnostics deviations;
    const Reporter quiet(deviations, "");
    std::optional<psx::Tmd> tmd = psx::read_tmd(file, quiet);
    if (!tmd) {
        report.relay(deviations);
        return std::nullopt;
    }
    NativeModel model{std::move(*tmd)};
    for (const std::string& name : tim_names_by_likeness(path, neighbours.names)) {
        if (std::optional<psx::Tim> tim = psx::read_source_tim(neighbours.read(name).value_or(Bytes()), quiet)) {
            model.tims.push_back(std::move(*tim));
            model.tim_names.push_back(name);
        }
    }
    model.bindings = bind_textures(model.tmd, model.tims);
    warn_of_missing_tims(model, report);
    return model;
}

/// Finds a file as DOS would, whatever its folder was on the machine that wrote the name. Adds its name to `found`.
std::optional<Bytes> read_named_file(const std::string& written, const ModelNeighbours& neighbours,
                                     std::vector<std::string>& found, const Reporter& report) {
    const std::string bare = written.substr(written.find_last_of("/\\") + 1);
    const auto name = std::ranges::find(neighbours.names, lower_case(bare), lower_case);
    std::optional<Bytes> file = name != neighbours.names.end() ? neighbours.read(*name) : std::nullopt;
    if (file) {
        found.push_back(*name);
    } else {
        report.error("the RSD names {}, which is missing or cannot be read; put it beside the RSD", bare);
    }
    return file;
}

/// A TIM whose place a primitive cannot point at counts as not yet placed.
std::optional<psx::Tim> read_rsd_texture(ByteView file, const std::string& name, const Reporter& report) {
    Diagnostics faults;
    std::optional<psx::Tim> tim = psx::read_source_tim(file, Reporter(faults, ""));
    if (!tim || !psx::fits_a_page(tim->pixels.rect.width, tim->pixels.rect.height, tim->bits_per_pixel)) {
        report.error("the texture {}: {}", name,
                     tim ? "it has more than 256 px a side or 16 bits; make it smaller" : faults.at(0).message);
        return std::nullopt;
    }
    const bool has_usable_clut =
        !tim->clut || (tim->clut->rect.is_inside_vram() && tim->clut->rect.x % psx::clut_step_x == 0);
    return has_usable_clut && tim->pixels.rect.is_inside_vram() &&
                   psx::is_within_page(tim->pixels.rect, tim->bits_per_pixel)
               ? std::move(*tim)
               : unplaced(std::move(*tim));
}

std::optional<NativeModel> read_rsd_model(ByteView file, const ModelNeighbours& neighbours,
                                          const Reporter& report) {
    const std::optional<psx::RsdFiles> files = psx::read_rsd(as_text(file), report);
    if (!files) {
        return std::nullopt;
    }
    NativeModel model;
    const std::optional<Bytes> ply = read_named_file(files->ply, neighbours, model.text_names, report);
    const std::optional<Bytes> mat = read_named_file(files->mat, neighbours, model.text_names, report);
    std::optional<psx::RsdModel> linked =
        ply && mat ? psx::link_rsd(*files, as_text(*ply), as_text(*mat), report) : std::nullopt;
    if (!linked) {
        return std::nullopt;
    }
    for (const std::string& name : files->textures) {
        const std::optional<Bytes> bytes = read_named_file(name, neighbours, model.tim_names, report);
        std::optional<psx::Tim> tim = bytes ? read_rsd_texture(*bytes, name, report) : std::nullopt;
        if (!tim) {
            return std::nullopt;
        }
        model.tims.push_back(std::move(*tim));
    }
    model.tmd = {std::move(linked->object)};
    model.bindings = std::move(linked->textures);
    model.units_per_metre = linked->units_per_ply_unit;
    std::vector<psx::Tim> at_origin;
    std::ranges::transform(model.tims, std::back_inserter(at_origin), unplaced);
    move_textures(model.tmd, model.bindings, at_origin, model.tims);
    return model;
}

} // namespace

ModelNeighbours ModelNeighbours::on_disk(const fs::path& model) {
    std::error_code error;
    const fs::path folder = fs::absolute(model, error).parent_path();
    ModelNeighbours neighbours{.read = [folder](const std::string& name) {
        Diagnostics ignored;
        return read_file(folder / name, Reporter(ignored, ""));
    }};
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        neighbours.names.push_back(to_text(entry->path().filename()));
    }
    std::ranges::sort(neighbours.names);
    return neighbours;
}

bool is_native_model_path(const fs::path& path) {
    return extension_of(path) == ".tmd" || extension_of(path) == ".rsd";
}

std::optional<NativeModel> read_native_model(const fs::path& path, ByteView file, const ModelNeighbours& neighbours,
                                             const Reporter& report) {
    std::optional<NativeModel> model = extension_of(path) == ".rsd"
                                           ? read_rsd_model(file, neighbours, report)
                                           : read_tmd_model(path, file, neighbours, report);
    if (model) {
        drop_unused_tims(*model);
    }
    return model;
}

} // namespace orrery
