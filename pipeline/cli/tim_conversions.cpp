#include "formats/io/text.h"
#include "formats/media/exif.h"
#include "formats/media/png.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/conversions.h"
#include "pipeline/cli/file_facts.h"
#include "pipeline/console/vram_layout.h"

namespace orrery::cli {
namespace {

/// An image goes beside the frame buffers, or as far right as a wider image allows.
int default_x(int width_halfwords) {
    return std::clamp(psx::vram_width - width_halfwords, 0, frame_buffers.width);
}

/// A CLUT goes under the frame buffers if that is free, or else in the lowest row with room beside the image.
psx::VramRect default_clut_place(int entries, const psx::VramRect& pixels) {
    psx::VramRect place{0, frame_buffers.height, entries, 1};
    for (int y = psx::vram_height - 1; y >= 0 && place.overlaps(pixels); --y) {
        place = {0, y, entries, 1};
        if (place.overlaps(pixels)) {
            place.x = psx::vram_width - entries;
        }
    }
    return place;
}

bool place_pixels(psx::VramRect& pixels, const ConvertOptions& options, const Reporter& report) {
    pixels.x = options.pixels_at.empty() ? default_x(pixels.width) : options.pixels_at[0];
    pixels.y = options.pixels_at.empty() ? 0 : options.pixels_at[1];
    if (!pixels.is_inside_vram()) {
        report.error("at {},{} the image, {} x {} halfwords, leaves VRAM, which is 1024 x 512; {}", pixels.x,
                     pixels.y, pixels.width, pixels.height,
                     options.pixels_at.empty() ? "scale it down, or lower --bpp" : "change --at");
        return false;
    }
    return true;
}

bool place_clut(psx::VramRect& clut, const psx::VramRect& pixels, const ConvertOptions& options,
                const Reporter& report) {
    clut = options.clut_at.empty() ? default_clut_place(clut.width, pixels)
                                   : psx::VramRect{options.clut_at[0], options.clut_at[1], clut.width, 1};
    return check_clut_place(clut, pixels, report);
}

void warn_about_place(const psx::Tim& tim, const ConvertOptions& options, const Reporter& report) {
    const psx::VramRect& pixels = tim.pixels.rect;
    if (options.pixels_at.empty() && pixels.overlaps(frame_buffers)) {
        report.warning(
            "the image is too wide to lie beside the frame buffers, so it is at {},{}; choose its place with --at",
            pixels.x, pixels.y);
    }
    const Size size = tim.size_px();
    const psx::TextureAddress address = psx::texture_address(tim.bits_per_pixel, pixels, {});
    const bool could_fit_a_page =
        tim.bits_per_pixel <= 16 && std::max(size.width, size.height) <= psx::page_side_texels;
    if (could_fit_a_page && std::max(address.u + size.width, address.v + size.height) > psx::page_side_texels) {
        report.warning("at {},{} the image crosses the edge of a texture page, so no one primitive can draw it "
                       "all; change --at",
                       pixels.x, pixels.y);
    }
}

std::optional<TimSource> decode_tim_source(ByteView file, const Reporter& report) {
    std::optional<Image> image = decode_image(file, report);
    if (!image) {
        return std::nullopt;
    }
    const bool is_as_stored = exif_orientation(file) == Orientation{};
    return TimSource{std::move(*image), is_as_stored ? decode_indexed_png(file) : std::nullopt};
}

/// A file counts once however often it is named, so that one list of files gives each of them the same palette.
bool add_palette_sharers(std::vector<TimSource>& sources, const ConvertOptions& options, const Reporter& report) {
    std::vector<std::string> added{options.input};
    for (const std::string& path : options.palette_sharers) {
        const auto is_same_file = [&path](const std::string& other) {
            std::error_code ignored;
            return fs::equivalent(path, other, ignored);
        };
        if (std::ranges::any_of(added, is_same_file)) {
            continue;
        }
        Diagnostics problems;
        const Reporter sharer_report(problems, path);
        const std::optional<Bytes> file = read_file(path, sharer_report);
        std::optional<TimSource> source = file ? decode_tim_source(*file, sharer_report) : std::nullopt;
        if (!source) {
            for (const Diagnostic& problem : problems) {
                report.error("--share-with {}: {}", path, problem.message);
            }
            return false;
        }
        sources.push_back(std::move(*source));
        added.push_back(path);
    }
    return true;
}

int depth_for(std::span<const TimSource> sources, Translucency translucency, const ConvertOptions& options) {
    if (options.bits_per_pixel) {
        return *options.bits_per_pixel;
    }
    const bool needs_palette = !options.clut_at.empty() || !options.palette_sharers.empty();
    return std::min(needs_palette ? 8 : 16, lossless_depth(sources, translucency));
}

std::optional<Converted> convert_image_to_tim(ByteView input, const ConvertOptions& options,
                                              const Reporter& report) {
    if (!options.palette_sharers.empty() && options.bits_per_pixel > 8) {
        throw UsageError("a 16- or 24-bit TIM has no palette to share; leave out --share-with");
    }
    std::optional<TimSource> source = decode_tim_source(input, report);
    if (!source) {
        return std::nullopt;
    }
    std::vector<TimSource> sources;
    sources.push_back(std::move(*source));
    if (!add_palette_sharers(sources, options, report)) {
        return std::nullopt;
    }
    const Image& image = sources.front().image;
    const Translucency translucency = options.is_opaque ? Translucency::Off : Translucency::Blended;
    const int depth = depth_for(sources, translucency, options);
    psx::VramRect pixels{.width = psx::padded_width_halfwords(image.size(), depth), .height = image.height};
    if (!place_pixels(pixels, options, report)) {
        return std::nullopt;
    }
    psx::Tim tim = std::move(images_to_tims(sources, {depth, options.dither, translucency}).front());
    tim.pixels.rect = pixels;
    if (tim.clut && !place_clut(tim.clut->rect, pixels, options, report)) {
        return std::nullopt;
    }
    warn_about_place(tim, options, report);
    if (depth == 24 && !std::ranges::all_of(image.cells, is_solid)) {
        report.warning("a 24-bit TIM has no transparency, so the image's is lost; use --bpp 16 to keep it");
    }
    const FileFacts facts = facts_of(tim);
    return Converted{psx::write_tim(tim), facts.summary, facts.json};
}

std::optional<Converted> convert_tim_to_png(ByteView input, const ConvertOptions& options, const Reporter& report) {
    const std::optional<psx::Tim> tim = psx::read_tim(input, report);
    if (!tim) {
        return std::nullopt;
    }
    if (options.palette >= std::max(1, tim->palette_count())) {
        report.error("the TIM has {}, numbered from 0; lower --palette",
                     counted(static_cast<std::size_t>(tim->palette_count()), "palette"));
        return std::nullopt;
    }
    // A file that holds only palettes is shown as those, one pixel an entry.
    const bool shows_clut = tim->pixels.halfwords.empty() && tim->clut;
    const Image image = psx::tim_to_image(shows_clut ? psx::Tim{.pixels = *tim->clut} : *tim, options.palette);
    if (image.cells.empty()) {
        report.error("the TIM is empty, so there is nothing to convert");
        return std::nullopt;
    }
    return Converted{encode_png(image),
                     fmt::format("{} x {} px", image.width, image.height),
                     {{"width", image.width}, {"height", image.height}}};
}

} // namespace

std::optional<Conversion> find_tim_conversion(const std::string& from, const std::string& to) {
    if (is_image_extension(from) && to == ".tim") {
        return Conversion{convert_image_to_tim,
                          {"--bpp", "--dither", "--at", "--clut", "--share-with", "--opaque"}};
    }
    return from == ".tim" && to == ".png" ? std::optional(Conversion{convert_tim_to_png, {"--palette"}})
                                          : std::nullopt;
}

} // namespace orrery::cli
