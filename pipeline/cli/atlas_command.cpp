#include "formats/io/text.h"
#include "pipeline/assets/atlas/sheet_files.h"
#include "pipeline/assets/atlas/sprite_folder.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/side_files.h"

#include <fstream>
#include <set>

namespace orrery::cli {
namespace {

struct AtlasOptions {
    std::string folder;
    std::string sheet;
    AtlasSettings settings;
    FolderSettings reading;
};

/// Two numbers with `separator` between them.
std::optional<glm::dvec2> parse_atlas_pair(std::string_view text, char separator) {
    const std::size_t split = text.find(separator);
    if (split == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<double> first = parse_number(text.substr(0, split));
    const std::optional<double> second = parse_number(text.substr(split + 1));
    return first && second ? std::optional(glm::dvec2(*first, *second)) : std::nullopt;
}

GridRule parse_grid_rule(const std::string& text) {
    const auto is_count = [](double value) {
        return value >= 1 && value <= limits::image_side_px && value == std::floor(value);
    };
    const std::size_t split = text.rfind('=');
    const std::optional<glm::dvec2> grid = parse_atlas_pair(lower_case(text.substr(split + 1)), 'x');
    if (split == std::string::npos || split == 0 || !grid || !is_count(grid->x) || !is_count(grid->y)) {
        throw CLI::ValidationError("--grid", text + " is not PATTERN=COLUMNSxROWS, such as run.png=8x2");
    }
    return {text.substr(0, split), {static_cast<int>(grid->x), static_cast<int>(grid->y)}};
}

glm::dvec2 parse_atlas_pivot(const std::string& text) {
    const std::optional<glm::dvec2> pivot = parse_atlas_pair(text, ',');
    if (!pivot) {
        throw CLI::ValidationError("--pivot", text + " is not two shares of the frame's size, such as 0.5,1");
    }
    return *pivot;
}

fs::path page_path(const fs::path& sheet, std::size_t page) {
    return sheet.parent_path() / (page_stem(to_text(sheet.stem()), page) + to_text(sheet.extension()));
}

fs::path json_beside(fs::path page) {
    return page.replace_extension(".json");
}

/// Whether an earlier run wrote this page. A later page's JSON names the first page's, which tells it from a
/// separate sheet called `sheet-1`.
bool is_generated_page(const fs::path& sheet, std::size_t page) {
    const Json json =
        Json::parse(std::ifstream(json_beside(page_path(sheet, page))), nullptr, /*allow_exceptions=*/false);
    const auto meta = [&json](const char* key) {
        return json.contains("meta") && json["meta"].contains(key) ? json["meta"][key] : Json();
    };
    const Json related = meta("related_multi_packs");
    return meta("app") == sheet_maker &&
           (page == 0 || std::count(related.begin(), related.end(), to_text(json_beside(sheet).filename())) > 0);
}

/// The pages that an earlier run wrote for this sheet. They are not sprites, and may be replaced or removed.
std::vector<fs::path> earlier_pages(const fs::path& sheet) {
    std::vector<fs::path> pages;
    while (is_generated_page(sheet, pages.size())) {
        pages.push_back(page_path(sheet, pages.size()));
    }
    return pages;
}

/// `files` has a PNG and a JSON file for each page. Only the first of them all was named by the user.
bool may_write_pages(const fs::path& sheet, std::span<const Output> files, Diagnostics& problems) {
    for (std::size_t index = 1; index < files.size(); ++index) {
        const auto is_generated = [&](ByteView present) {
            return is_generated_page(sheet, index / 2) && (index % 2 == 1 || is_generated_png(present));
        };
        if (!may_write_side_file(files[index], is_generated)) {
            report_file_in_the_way(files[index].path, problems);
            return false;
        }
    }
    return true;
}

void remove_page(const fs::path& page) {
    Diagnostics ignored;
    if (is_generated_png(read_file(page, Reporter(ignored, "")).value_or(Bytes()))) {
        fs::remove(page);
    }
    fs::remove(json_beside(page));
}

std::optional<SpriteSet> load_folder(const AtlasOptions& options, const std::vector<fs::path>& old_pages,
                                     Diagnostics& problems) {
    const ProjectFiles files(options.folder);
    std::vector<std::string> paths = files.list(".", problems);
    std::erase_if(paths,
                  [&](const std::string& path) { return std::ranges::count(old_pages, files.root() / path) > 0; });
    return read_sprite_folder(options.folder, paths, options.reading, problems);
}

bool would_replace_a_source(const fs::path& sheet, std::size_t page_count, std::span<const Sprite> sprites,
                            Diagnostics& problems) {
    std::error_code ignored;
    for (std::size_t page = 0; page < page_count; ++page) {
        const fs::path path = page_path(sheet, page);
        const auto is_page = [&](const Sprite& sprite) { return fs::equivalent(path, sprite.source, ignored); };
        if (fs::exists(path, ignored) && std::ranges::any_of(sprites, is_page)) {
            Reporter(problems, to_text(path)).error("the sheet would replace this sprite; give it another name");
            return true;
        }
        Diagnostics unheeded;
        const Reporter quiet(unheeded, "");
        if (const std::optional<Bytes> json = read_file(json_beside(path), quiet);
            json && read_aseprite_sheet(*json, quiet)) {
            Reporter(problems, to_text(json_beside(path)))
                .error("the sheet would replace this export from Aseprite; give it another name");
            return true;
        }
    }
    return false;
}

void warn_of_parted_animations(const SpriteSet& set, std::span<const SpriteGroup> groups, const Atlas& atlas,
                               Diagnostics& problems) {
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (!is_on_one_page(groups[index], atlas.frames)) {
            Reporter(problems, set.sprites[groups[index].front()].source)
                .warning("the animation '{}' does not fit one page, so a PixiJS sheet's 'animations' lacks frames "
                         "of it; "
                         "raise --max-size, or play it with AnimatedSprite.fromFrames",
                         set.animations[index].name);
        }
    }
}

void describe_atlas(const Atlas& atlas, std::size_t animation_count, const fs::path& sheet, Outcome& outcome) {
    std::vector<std::size_t> sprite_area(atlas.pages.size());
    std::set<std::tuple<std::size_t, int, int>> places;
    for (const Frame& frame : atlas.frames) {
        if (places.emplace(frame.page, frame.rect.x, frame.rect.y).second) {
            sprite_area[frame.page] += frame.rect.size().area();
        }
    }
    const std::size_t merged = atlas.frames.size() - places.size();
    outcome.json["sprites"] = atlas.frames.size();
    outcome.json["merged"] = merged;
    outcome.json["animations"] = animation_count;
    outcome.text = fmt::format("Packed {}{}{}.\n", counted(atlas.frames.size(), "sprite"),
                               merged > 0 ? fmt::format(" ({} merged)", counted(merged, "duplicate")) : "",
                               animation_count > 0 ? " and " + counted(animation_count, "animation") : "");
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        const Size size = atlas.pages[page].size();
        const std::string image = to_text(page_path(sheet, page));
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
    const std::optional<SpriteSet> set = load_folder(options, old_pages, outcome.problems);
    if (!set) {
        return;
    }
    const std::vector<SpriteGroup> groups = groups_of(set->animations, set->sprites);
    const std::optional<Atlas> atlas = pack_atlas(set->sprites, options.settings, outcome.problems, groups);
    if (!atlas || would_replace_a_source(sheet, atlas->pages.size(), set->sprites, outcome.problems)) {
        return;
    }
    std::vector<Output> files =
        sheet_files(*atlas, set->sprites, to_text(sheet.stem()), to_text(sheet.extension()), set->animations);
    for (Output& file : files) {
        file.path = sheet.parent_path() / file.path;
    }
    if (!may_write_pages(sheet, files, outcome.problems)) {
        return;
    }
    for (const Output& file : files) {
        if (!write_file(file.path, file.bytes, Reporter(outcome.problems, file.path), Durability::Cached)) {
            return;
        }
    }
    for (std::size_t page = atlas->pages.size(); page < old_pages.size(); ++page) {
        remove_page(old_pages[page]);
    }
    warn_of_parted_animations(*set, groups, *atlas, outcome.problems);
    describe_atlas(*atlas, set->animations.size(), sheet, outcome);
}

void add_sprite_reading_options(CLI::App& app, FolderSettings& reading) {
    app.add_flag_callback(
        "--no-trim", [&reading] { reading.trim = false; }, "Keep each sprite's transparent border");
    app.add_option_function<std::string>(
           "--pivot", [&reading](const std::string& text) { reading.pivot = parse_atlas_pivot(text); },
           "Every frame's pivot, in shares of its size [Aseprite's, or 0.5,0.5]")
        ->type_name("X,Y");
    app.add_option_function<double>(
           "--fps", [&reading](double rate) { reading.frames_per_second = rate; },
           "Frames a second of every animation [the file's own timing, or 12]")
        ->transform(number_within(0.01, 1'000))
        ->option_text("N");
    const auto set_grids = [&reading](const std::vector<std::string>& rules) {
        std::ranges::transform(rules, std::back_inserter(reading.grids), parse_grid_rule);
    };
    app.add_option_function<std::vector<std::string>>("--grid", set_grids,
                                                      "Cut the images that match into frames. It may be repeated")
        ->allow_extra_args(false)
        ->option_text("PATTERN=COLUMNSxROWS");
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
    app.add_flag("--power-of-two", settings.power_of_two, "Make each side of a page a power of two");
    app.add_flag_callback(
        "--keep-duplicates", [&settings] { settings.merge_duplicates = false; },
        "Give identical sprites a rectangle each");
    add_sprite_reading_options(app, options->reading);
    return [options](Outcome& outcome) { run_atlas(*options, outcome); };
}

} // namespace orrery::cli
