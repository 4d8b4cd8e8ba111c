#include "pipeline/cli/file_facts.h"

#include "formats/baked/layout.h"
#include "formats/baked/loaded_pack.h"
#include "formats/baked/recording.h"
#include "formats/elevation/heightmap.h"
#include "formats/io/text.h"
#include "formats/media/aseprite_file.h"
#include "formats/pack/game_data.h"
#include "formats/pack/sprite_table.h"
#include "formats/psx/tmd.h"
#include "formats/source/level.h"
#include "formats/source/level_kind.h"
#include "formats/source/project.h"
#include "pipeline/level/own_data.h"
#include "pipeline/project/level_file.h"
#include "pipeline/project/project_files.h"
#include "pipeline/project/source_file.h"
#include "pipeline/project/text_file.h"

namespace orrery::cli {
namespace {

Json vram_json(const psx::VramRect& rect) {
    return {{"x", rect.x}, {"y", rect.y}, {"width", rect.width}, {"height", rect.height}};
}

std::optional<FileFacts> tmd_facts(ByteView file, const Reporter& report) {
    const std::optional<psx::Tmd> tmd = psx::read_tmd(file, report);
    if (!tmd) {
        return std::nullopt;
    }
    std::size_t vertices = 0;
    std::size_t normals = 0;
    std::size_t primitives = 0;
    for (const psx::TmdObject& object : *tmd) {
        vertices += object.vertices.size();
        normals += object.normals.size();
        primitives += object.primitives.size();
    }
    return FileFacts{fmt::format("TMD, {}, {} vertices, {}, {}", counted(tmd->size(), "object"), vertices,
                                 counted(normals, "normal"), counted(primitives, "primitive")),
                     {{"type", "tmd"},
                      {"objects", tmd->size()},
                      {"vertices", vertices},
                      {"normals", normals},
                      {"primitives", primitives}}};
}

FileFacts heightmap_facts(const Heightmap& heightmap) {
    const auto [width, height] = heightmap.samples.size();
    const auto [lowest, highest] = range_of(heightmap.samples);
    FileFacts facts{
        fmt::format("heightmap, {} x {} samples, from {:g} to {:g}", width, height, lowest, highest),
        {{"type", "heightmap"}, {"width", width}, {"height", height}, {"min", lowest}, {"max", highest}}};
    facts.summary += heightmap.is_in_metres ? " m" : "";
    if (heightmap.is_in_metres || heightmap.has_stated_size) {
        facts.summary += fmt::format(", over {:.0f} x {:.0f} m", heightmap.size_m.x, heightmap.size_m.y);
        facts.json["size_m"] = {heightmap.size_m.x, heightmap.size_m.y};
    }
    if (heightmap.heading_deg != 0) {
        facts.summary += fmt::format(", with north at the top at a heading of {:g}", heightmap.heading_deg);
        facts.json["heading"] = heightmap.heading_deg;
    }
    return facts;
}

std::optional<Heightmap> heightmap_at(const fs::path& path, ByteView file, const HeightmapSettings& settings,
                                      const Reporter& report) {
    return decode_heightmap(file, to_text(path), settings, report, side_files_on_disk(report));
}

/// A PNG counts as a heightmap if it is all grey, or too large to be anything else. So does any picture whose
/// colours are a code for heights.
std::optional<FileFacts> picture_facts(const fs::path& path, ByteView file, const HeightmapSettings& settings,
                                       const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    const auto [width, height] = header->size;
    const bool may_be_heightmap = is_heightmap_extension(extension_of(path)) && std::min(width, height) >= 2;
    bool is_heightmap = may_be_heightmap && extension_of(path) == ".png";
    if (!is_heightmap || (header->channels > 1 && std::max(width, height) <= limits::image_side_px)) {
        const std::optional<Image> image = decode_image(file, report);
        if (!image) {
            return std::nullopt;
        }
        is_heightmap = is_heightmap && std::ranges::all_of(image->cells, [](Rgba pixel) {
                           return pixel.r == pixel.g && pixel.g == pixel.b;
                       });
    }
    is_heightmap =
        is_heightmap || (may_be_heightmap && settings.encoding != HeightmapSettings::Encoding::Automatic);
    Diagnostics ignored;
    const std::optional<Heightmap> heightmap =
        may_be_heightmap ? heightmap_at(path, file, settings, is_heightmap ? report : Reporter(ignored, ""))
                         : std::nullopt;
    if (is_heightmap && !heightmap) {
        return std::nullopt;
    }
    FileFacts facts{
        fmt::format("image, {} x {} px", width, height),
        {{"type", "image"}, {"width", width}, {"height", height}, {"bits_per_channel", header->bits_per_channel}}};
    // A picture of one colour may chance to be a code for level ground.
    if (heightmap && (is_heightmap || (heightmap->is_in_metres && heightmap->span.low < heightmap->span.high))) {
        const FileFacts as_heightmap = heightmap_facts(*heightmap);
        facts.summary = as_heightmap.summary;
        facts.json.update(as_heightmap.json);
    }
    return facts;
}

std::optional<FileFacts> project_facts(std::string_view text, const Reporter& report) {
    const std::optional<Record> project = read_project(text, report);
    if (!project) {
        return std::nullopt;
    }
    return FileFacts{fmt::format("project '{}'", project->text(key::name)),
                     {{"type", "project"}, {"name", project->text(key::name)}}};
}

std::optional<FileFacts> level_facts(const fs::path& path, std::string_view text, const Reporter& report) {
    const std::optional<Level> level = read_lone_level(path, text, report);
    if (!level) {
        return std::nullopt;
    }
    const Record& settings = level->settings;
    const Pair size = settings.pair(key::size);
    return FileFacts{fmt::format("{}, {} x {} {}, {}", settings.table().name, size.x, size.y,
                                 settings.table().field(key::size).unit, counted(level->objects.size(), "object")),
                     {{"type", "level"},
                      {"kind", settings.text(key::kind)},
                      {"name", settings.text(key::name)},
                      {"size", {size.x, size.y}},
                      {"objects", level->objects.size()}}};
}

std::optional<FileFacts> baked_level_facts(ByteView file, const Reporter& report) {
    pack::LevelView level;
    if (!pack::accept(pack::open(file, level), "baked level", report)) {
        return std::nullopt;
    }
    const std::string_view kind = info_of(level.rules->kind).name;
    const std::string hash = fmt::format("{:08x}", level.simulation_hash());
    return FileFacts{fmt::format("baked {} level '{}', simulation hash {}", kind, level.name, hash),
                     {{"type", "baked level"},
                      {"kind", kind},
                      {"name", level.name},
                      {"simulation_hash", hash},
                      {"planets", level.planets.size()},
                      {"beacons", level.beacons.size()},
                      {"enemies", std::ranges::count_if(
                                      level.enemies, [](const pack::Enemy& enemy) { return enemy.is_counted(); })},
                      {"bodies", level.bodies.size()},
                      {"edges", level.edges.size()},
                      {"gates", level.gates.size()},
                      {"terrains", level.terrains.size()},
                      {"own_objects", own_objects_json(level)},
                      {"gravity_cells", level.gravity.cells.size()}}};
}

std::optional<FileFacts> shared_pack_facts(ByteView file, const Reporter& report) {
    if (const pack::Reader sprites(file, pack::sprites_file); sprites.fault() != pack::Fault::WrongType) {
        const std::size_t count = sprites[pack::sprites_section::frames].size();
        const FileFacts facts{"sprite table, " + counted(count, "sprite"),
                              {{"type", "sprite table"}, {"sprites", count}}};
        return pack::accept(sprites.fault(), "sprite table", report) ? std::optional(facts) : std::nullopt;
    }
    const pack::Reader game(file, pack::game_file);
    const std::size_t count = game[pack::game_section::campaign].size();
    const FileFacts facts{"baked campaign, " + counted(count, "level"),
                          {{"type", "baked campaign"}, {"levels", count}}};
    return pack::accept(game.fault(), "baked game", report) ? std::optional(facts) : std::nullopt;
}

std::optional<FileFacts> playtest_facts(ByteView file, const Reporter& report) {
    const std::optional<std::vector<pack::Recording>> runs = pack::read_playtest(file, report);
    if (!runs) {
        return std::nullopt;
    }
    const auto reviewed =
        std::ranges::count_if(*runs, [](const pack::Recording& run) { return !run.review.is_empty(); });
    return FileFacts{
        fmt::format("a tester's file of {}, {} with grades or notes", counted(runs->size(), "run"), reviewed),
        {{"type", "playtest"}, {"runs", runs->size()}, {"reviewed_runs", reviewed}}};
}

std::optional<FileFacts> replay_facts(ByteView file, const Reporter& report) {
    pack::ReplayView replay;
    if (!pack::accept(pack::open(file, replay), "replay", report)) {
        return std::nullopt;
    }
    return FileFacts{fmt::format("replay of '{}', {}", replay.level_id, counted(replay.inputs.size(), "tick")),
                     {{"type", "replay"},
                      {"level", replay.level_id},
                      {"ticks", replay.inputs.size()},
                      {"rules_version", replay.header.rules_version},
                      {"simulation_hash", fmt::format("{:08x}", replay.header.simulation_hash)}}};
}

} // namespace

FileFacts facts_of(const psx::Tim& tim) {
    const Size size = tim.size_px();
    FileFacts facts{fmt::format("TIM, {} x {} px, {}-bit, at {},{}", size.width, size.height, tim.bits_per_pixel,
                                tim.pixels.rect.x, tim.pixels.rect.y),
                    {{"type", "tim"},
                     {"width", size.width},
                     {"height", size.height},
                     {"bpp", tim.bits_per_pixel},
                     {"vram", vram_json(tim.pixels.rect)},
                     {"clut", tim.clut ? vram_json(tim.clut->rect) : Json()},
                     {"palettes", tim.palette_count()}}};
    if (tim.palette_count() > 0) {
        facts.summary +=
            fmt::format(", {} at {},{}", counted(static_cast<std::size_t>(tim.palette_count()), "palette"),
                        tim.clut->rect.x, tim.clut->rect.y);
    }
    return facts;
}

std::optional<FileFacts> facts_of_file(const fs::path& path, const HeightmapSettings& settings,
                                       const Reporter& report) {
    const std::optional<Bytes> file = read_source(path, report);
    if (!file) {
        return std::nullopt;
    }
    const std::string extension = extension_of(path);
    if (is_yaml_path(path)) {
        const std::string text = decode_text(*file, report);
        return path.filename() == project_file_name ? project_facts(text, report) : level_facts(path, text, report);
    }
    if (is_image_extension(extension) && !is_other_ase_file(path, *file)) {
        return picture_facts(path, *file, settings, report);
    }
    if (is_heightmap_extension(extension)) {
        const std::optional<Heightmap> heightmap = heightmap_at(path, *file, settings, report);
        return heightmap ? std::optional(heightmap_facts(*heightmap)) : std::nullopt;
    }
    if (extension == ".tim") {
        const std::optional<psx::Tim> tim = psx::read_tim(*file, report);
        return tim ? std::optional(facts_of(*tim)) : std::nullopt;
    }
    const std::map<std::string_view, decltype(&tmd_facts)> readers{{".tmd", tmd_facts},
                                                                   {".lvl", baked_level_facts},
                                                                   {".pak", shared_pack_facts},
                                                                   {baked::replay_extension, replay_facts},
                                                                   {baked::playtest_extension, playtest_facts}};
    if (readers.contains(extension)) {
        return readers.at(extension)(*file, report);
    }
    Diagnostics problems;
    const Reporter noted(problems, "");
    std::optional<FileFacts> facts = sound_facts(path, *file, noted);
    if (!facts && problems.empty()) {
        facts = model_facts(path, noted);
    }
    if (!facts && problems.empty()) {
        report.error("Orrery does not read this kind of file; export it in a common format. It reads images, "
                     "heightmaps, models, sounds, .tim, "
                     ".tmd, .vag, .vab, .yaml, .lvl, .pak, .replay and .playtest");
    }
    report.relay(problems);
    return facts;
}

} // namespace orrery::cli
