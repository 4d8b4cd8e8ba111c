#include "formats/io/text.h"
#include "pipeline/atlas/sheet_files.h"
#include "pipeline/cli/command.h"

#include <tbb/parallel_for.h>

namespace orrery::cli {
namespace {

struct AtlasOptions {
    std::string folder;
    std::string sheet;
    AtlasSettings settings;
};

/// A sheet written into the folder that it is made from must not be packed the next time.
bool is_page_of(const fs::path& image, const fs::path& sheet) {
    const std::string stem = sheet.stem().string();
    const std::string name = image.stem().string();
    const bool is_later_page = name.starts_with(stem + '-') && parse_number(name.substr(stem.size() + 1)) &&
                               fs::exists(fs::path(image).replace_extension(".json"));
    return image.parent_path() == sheet.parent_path() && (image == sheet || is_later_page);
}

std::vector<Sprite> load_folder(const AtlasOptions& options, Diagnostics& problems) {
    const ProjectFiles files(options.folder);
    const fs::path sheet = fs::weakly_canonical(fs::absolute(options.sheet));
    std::vector<std::string> paths = files.list(".", problems);
    std::erase_if(paths, [&](const std::string& path) {
        return !is_image_extension(extension_of(path)) || is_page_of(files.root() / path, sheet);
    });
    if (paths.empty()) {
        Reporter(problems, options.folder)
            .error("there are no images here; give a folder of {} files", fmt::join(image_extensions, ", "));
    }
    std::vector<Sprite> sprites(paths.size());
    std::vector<Diagnostics> problems_of(paths.size());
    tbb::parallel_for(std::size_t{0}, paths.size(), [&](std::size_t index) {
        const std::string source = (fs::path(options.folder) / paths[index]).string();
        const Reporter report(problems_of[index], source);
        const std::optional<Bytes> file = read_file(source, report);
        if (const std::optional<Image> image = file ? decode_image(*file, report) : std::nullopt) {
            sprites[index] = trimmed_sprite(paths[index], source, *image);
        }
    });
    for (const Diagnostics& found : problems_of) {
        problems.insert(problems.end(), found.begin(), found.end());
    }
    return sprites;
}

void describe_atlas(const Atlas& atlas, std::span<const Output> files, const fs::path& folder, Outcome& outcome) {
    std::vector<std::size_t> sprite_area(atlas.pages.size());
    for (const Frame& frame : atlas.frames) {
        sprite_area[frame.page] += frame.rect.size().area();
    }
    outcome.json["sprites"] = atlas.frames.size();
    outcome.text = fmt::format("Packed {}.\n", counted(atlas.frames.size(), "sprite"));
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        const Size size = atlas.pages[page].size();
        const std::string image = (folder / files[2 * page].path).string();
        const double fill = static_cast<double>(sprite_area[page]) / static_cast<double>(size.area());
        outcome.text += fmt::format("{}: {} x {} px, {:.1f}% full\n", image, size.width, size.height, 100 * fill);
        outcome.json["pages"].push_back(
            {{"image", image}, {"width", size.width}, {"height", size.height}, {"fill", fill}});
    }
}

void run_atlas(const AtlasOptions& options, Outcome& outcome) {
    const fs::path sheet = options.sheet;
    if (extension_of(sheet) != ".png") {
        throw UsageError("the sheet is a PNG, so its name must end in .png");
    }
    const std::vector<Sprite> sprites = load_folder(options, outcome.problems);
    const std::optional<Atlas> atlas =
        has_errors(outcome.problems) ? std::nullopt : pack_atlas(sprites, options.settings, outcome.problems);
    if (!atlas) {
        return;
    }
    const std::vector<Output> files =
        sheet_files(*atlas, sprites, sheet.stem().string(), sheet.extension().string());
    for (const Output& file : files) {
        const fs::path path = sheet.parent_path() / file.path;
        if (!write_file(path, file.bytes, Reporter(outcome.problems, path.string()), Durability::Cached)) {
            return;
        }
    }
    describe_atlas(*atlas, files, sheet.parent_path(), outcome);
}

} // namespace

Action define_atlas(CLI::App& app) {
    const auto options = std::make_shared<AtlasOptions>();
    AtlasSettings& settings = options->settings;
    app.add_option("DIR", options->folder, "A folder of images; its subfolders are included")
        ->required()
        ->type_name("");
    app.add_option("-o,--output", options->sheet, "The sheet. Its JSON goes beside it")
        ->required()
        ->type_name("SHEET.png");
    app.add_option("--padding", settings.padding_px, "Pixels between sprites")
        ->type_name("N")
        ->check(CLI::Range(0, 256).description(""))
        ->capture_default_str();
    app.add_option("--extrude", settings.extrude_px, "Pixels by which each sprite's edge is repeated")
        ->type_name("N")
        ->check(CLI::Range(0, 256).description(""))
        ->capture_default_str();
    app.add_option("--max-size", settings.max_size_px, "The longest side of a page")
        ->type_name("N")
        ->check(CLI::Range(1, limits::image_side_px).description(""))
        ->capture_default_str();
    return [options](Outcome& outcome) { run_atlas(*options, outcome); };
}

} // namespace orrery::cli
