#include "formats/io/text.h"
#include "pipeline/atlas/sheet_files.h"
#include "pipeline/cli/command.h"

#include <tbb/parallel_for.h>

#include <fstream>

namespace orrery::cli {
namespace {

struct AtlasOptions {
    std::string folder;
    std::string sheet;
    AtlasSettings settings;
};

fs::path page_path(const fs::path& sheet, std::size_t page) {
    return sheet.parent_path() / (page_stem(sheet.stem().string(), page) + sheet.extension().string());
}

fs::path json_beside(fs::path page) {
    return page.replace_extension(".json");
}

/// The pages that an earlier run wrote for this sheet. They are no sprites, and may be replaced or removed.
std::vector<fs::path> earlier_pages(const fs::path& sheet) {
    std::vector<fs::path> pages;
    for (;;) {
        const fs::path page = page_path(sheet, pages.size());
        const Json json = Json::parse(std::ifstream(json_beside(page)), nullptr, /*allow_exceptions=*/false);
        if (!json.is_object() || json.value("/meta/app"_json_pointer, Json()) != sheet_maker) {
            return pages;
        }
        pages.push_back(page);
    }
}

std::vector<Sprite> load_folder(const AtlasOptions& options, const std::vector<fs::path>& old_pages,
                                Diagnostics& problems) {
    const ProjectFiles files(options.folder);
    std::vector<std::string> paths = files.list(".", problems);
    std::erase_if(paths, [&](const std::string& path) {
        return !is_sprite_path(path) || std::ranges::count(old_pages, files.root() / path) > 0;
    });
    if (paths.empty()) {
        Reporter(problems, options.folder)
            .error("{}; give a folder of {} files",
                   fs::exists(files.root()) ? "there are no images here" : "there is no such folder",
                   fmt::join(image_extensions, ", "));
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

bool would_replace_a_sprite(const fs::path& sheet, std::size_t page_count, std::span<const Sprite> sprites,
                            Diagnostics& problems) {
    std::error_code ignored;
    for (std::size_t page = 0; page < page_count; ++page) {
        const fs::path path = page_path(sheet, page);
        if (std::ranges::any_of(
                sprites, [&](const Sprite& sprite) { return fs::equivalent(path, sprite.source, ignored); })) {
            Reporter(problems, path.string()).error("the sheet would replace this sprite; give it another name");
            return true;
        }
    }
    return false;
}

void describe_atlas(const Atlas& atlas, const fs::path& sheet, Outcome& outcome) {
    std::vector<std::size_t> sprite_area(atlas.pages.size());
    for (const Frame& frame : atlas.frames) {
        sprite_area[frame.page] += frame.rect.size().area();
    }
    outcome.json["sprites"] = atlas.frames.size();
    outcome.text = fmt::format("Packed {}.\n", counted(atlas.frames.size(), "sprite"));
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        const Size size = atlas.pages[page].size();
        const std::string image = page_path(sheet, page).string();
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
    const std::vector<fs::path> old_pages = earlier_pages(fs::weakly_canonical(fs::absolute(sheet)));
    const std::vector<Sprite> sprites = load_folder(options, old_pages, outcome.problems);
    const std::optional<Atlas> atlas =
        has_errors(outcome.problems) ? std::nullopt : pack_atlas(sprites, options.settings, outcome.problems);
    if (!atlas || would_replace_a_sprite(sheet, atlas->pages.size(), sprites, outcome.problems)) {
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
    for (std::size_t page = atlas->pages.size(); page < old_pages.size(); ++page) {
        fs::remove(old_pages[page]);
        fs::remove(json_beside(old_pages[page]));
    }
    describe_atlas(*atlas, sheet, outcome);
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
        ->transform(number_within(0, 256))
        ->capture_default_str();
    app.add_option("--extrude", settings.extrude_px, "Pixels by which each sprite's edge is repeated")
        ->type_name("N")
        ->transform(number_within(0, 256))
        ->capture_default_str();
    app.add_option("--max-size", settings.max_size_px, "The longest side of a page")
        ->type_name("N")
        ->transform(number_within(1, limits::image_side_px))
        ->capture_default_str();
    return [options](Outcome& outcome) { run_atlas(*options, outcome); };
}

} // namespace orrery::cli
