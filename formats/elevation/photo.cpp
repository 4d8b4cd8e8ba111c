#include "formats/elevation/photo.h"

#include "formats/elevation/photo_source.h"
#include "formats/elevation/readers.h"
#include "formats/io/files.h"

#include <glm/glm.hpp>

namespace orrery {
namespace elevation {
namespace {

class PlainPhoto final : public PhotoSource {
public:
    explicit PlainPhoto(Image image) : image_(std::move(image)) { size = image_.size(); }

    std::optional<Size> prepare(Rect /*window*/, double /*shrink*/, const Reporter& /*report*/) override {
        return size;
    }

    bool read_row(int left, int y, std::span<WidePixel> pixels, const Reporter& /*report*/) override {
        for (WidePixel& pixel : pixels) {
            const Rgba colour = image_.at(left++, y);
            pixel = glm::ivec4(colour.r, colour.g, colour.b, colour.a) * 257;
        }
        return true;
    }

private:
    Image image_;
};

std::unique_ptr<PhotoSource> open_photo(ByteView file, const std::string& path, const Reporter& report) {
    if (is_tiff_extension(extension_of(path))) {
        return open_tiff_photo(file, report);
    }
    std::optional<Image> image = decode_image(file, report);
    return image ? std::make_unique<PlainPhoto>(std::move(*image)) : nullptr;
}

glm::dvec2 sides_of(Size size) {
    return {size.width, size.height};
}

/// Part of a photograph, averaged over squares of pixels. Colours are multiplied by alpha.
struct Reduced {
    Grid<WidePixel> pixels;
    glm::dvec2 scale{};  ///< From the photograph's pixels to these,
    glm::dvec2 corner{}; ///< and then less this.
    double white = UINT16_MAX;
};

/// Deep samples that leave the upper half of their range unused are stretched, until one in a thousand is white.
double white_of(const Grid<WidePixel>& pixels) {
    std::vector<std::size_t> counts(UINT16_MAX + 1);
    std::size_t solid = 0;
    for (const WidePixel& pixel : pixels.cells) {
        if (pixel.a == UINT16_MAX) {
            ++counts[std::max({pixel.r, pixel.g, pixel.b})];
            ++solid;
        }
    }
    std::size_t white = UINT16_MAX;
    for (std::size_t brighter = counts[white]; white > 1 && brighter <= solid / 1'000;) {
        brighter += counts[--white];
    }
    return solid > 0 && white <= INT16_MAX ? static_cast<double>(white) : UINT16_MAX;
}

std::optional<Reduced> reduce_photo(PhotoSource& source, Rect window, double shrink, const Reporter& report) {
    const std::optional<Size> copy = source.prepare(window, std::max(shrink, 1.0), report);
    if (!copy) {
        return std::nullopt;
    }
    window = scaled_window(window, source.size, *copy);
    const int step = static_cast<int>(std::clamp(std::round(shrink * copy->width / source.size.width), 1.0, 1e6));
    Reduced reduced{Grid<WidePixel>({(window.width + step - 1) / step, (window.height + step - 1) / step}),
                    sides_of(*copy) / sides_of(source.size) / static_cast<double>(step),
                    glm::dvec2(window.x, window.y) / static_cast<double>(step)};
    std::vector<WidePixel> row(static_cast<std::size_t>(window.width));
    for (int y = 0; y < reduced.pixels.height; ++y) {
        Grid<glm::dvec4> sums({reduced.pixels.width, 1}, glm::dvec4(0));
        const int rows = std::min(step, window.height - y * step);
        for (int part = 0; part < rows; ++part) {
            if (!source.read_row(window.x, window.y + y * step + part, row, report)) {
                return std::nullopt;
            }
            for (int x = 0; const WidePixel& pixel : row) {
                sums.at(x++ / step, 0) +=
                    glm::dvec4(pixel.r, pixel.g, pixel.b, UINT16_MAX) * static_cast<double>(pixel.a);
            }
        }
        for (int x = 0; x < reduced.pixels.width; ++x) {
            const double count = 1.0 * rows * std::min(step, window.width - x * step);
            reduced.pixels.at(x, y) = sums.at(x, 0) / (count * UINT16_MAX) + 0.5;
        }
    }
    reduced.white = source.is_deep() ? white_of(reduced.pixels) : UINT16_MAX;
    return reduced;
}

/// `place` is in the photograph's pixels.
Rgba colour_in(const Reduced& reduced, glm::dvec2 place) {
    const glm::dvec2 at = place * reduced.scale - reduced.corner - 0.5;
    const glm::ivec2 first(glm::floor(at));
    const glm::vec2 blend(at - glm::dvec2(first));
    const auto along_row = [&](int y) {
        return glm::mix(glm::vec4(reduced.pixels.clamped_at(first.x, y)),
                        glm::vec4(reduced.pixels.clamped_at(first.x + 1, y)), blend.x);
    };
    const glm::vec4 wide = glm::mix(along_row(first.y), along_row(first.y + 1), blend.y);
    const float alpha = wide.a / 257;
    const glm::u8vec4 bytes(
        glm::vec4(glm::min(glm::vec3(wide) * static_cast<float>(255 / reduced.white), alpha), alpha) + 0.5F);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

/// Places at even steps over an area, from its first corner to its last. What lies between is interpolated.
using Lattice = Grid<glm::dvec2>;
constexpr int lattice_cells = 64;

Lattice lattice_between(glm::dvec2 first, glm::dvec2 last) {
    Lattice lattice({lattice_cells + 1, lattice_cells + 1});
    for (int y = 0; y <= lattice_cells; ++y) {
        for (int x = 0; x <= lattice_cells; ++x) {
            lattice.at(x, y) = glm::mix(first, last, glm::dvec2(x, y) / double{lattice_cells});
        }
    }
    return lattice;
}

std::pair<glm::dvec2, glm::dvec2> box_around(const Lattice& lattice) {
    std::pair box(lattice.cells.front(), lattice.cells.front());
    for (const glm::dvec2 place : lattice.cells) {
        box = {glm::min(box.first, place), glm::max(box.second, place)};
    }
    return box;
}

/// `pixels` are counted from the grid's outer corner.
Lattice on_the_map(Lattice pixels, const Placement& placement, Size grid) {
    for (glm::dvec2& place : pixels.cells) {
        const glm::dvec2 offset = place - sides_of(grid) / 2.0;
        place = placement.centre + placement.correction + placement.per_column * offset.x +
                placement.per_row * offset.y;
    }
    return pixels;
}

std::string describe_extent(const Lattice& places, const std::optional<CoordinateSystem>& system) {
    const auto [low, high] = box_around(places);
    const std::string wkt = system ? system->wkt : "";
    const std::size_t name = wkt.find('"') + 1;
    return fmt::format("x {:.8g} to {:.8g} and y {:.8g} to {:.8g}{}", low.x, high.x, low.y, high.y,
                       name > 0 ? " in " + wkt.substr(name, wkt.find('"', name) - name) : "");
}

Lattice samples_on_the_map(const DrapedArea& area) {
    const Rect& samples = area.samples;
    return on_the_map(
        lattice_between({samples.x + 0.5, samples.y + 0.5}, {samples.right() - 0.5, samples.bottom() - 0.5}),
        area.heightmap.georeference.value().placement, area.heightmap.samples.size());
}

void report_miss(const PhotoSource& photo, const DrapedArea& area, const Reporter& report) {
    const Lattice own =
        on_the_map(lattice_between({}, sides_of(photo.size)), photo.description.placement.value(), photo.size);
    report.error(
        "the photograph misses its terrain: it lies at {}, and the terrain at {}; choose another, or correct the "
        "coordinate system of either",
        describe_extent(own, photo.description.system),
        describe_extent(samples_on_the_map(area), area.heightmap.georeference.value().system));
}

/// The area's lattice in the photograph's pixels. Nothing if part of it has no place there.
std::optional<Lattice> lined_up(const PhotoSource& photo, const DrapedArea& area) {
    constexpr double steps_a_pixel = 256; // PROJ's last digits vary with the processor.
    constexpr double furthest_px = 1e9;
    Lattice lattice = samples_on_the_map(area);
    const std::optional<CoordinateSystem>& from = area.heightmap.georeference.value().system;
    if (from && photo.description.system && !convert_places(*from, *photo.description.system, lattice.cells)) {
        return std::nullopt;
    }
    const Placement& placement = photo.description.placement.value();
    const glm::dmat2 to_pixels = glm::inverse(glm::dmat2(placement.per_column, placement.per_row));
    for (glm::dvec2& place : lattice.cells) {
        place = to_pixels * (place - placement.centre - placement.correction) + sides_of(photo.size) / 2.0;
        place = glm::round(place * steps_a_pixel) / steps_a_pixel;
        if (!(std::abs(place.x) + std::abs(place.y) < furthest_px)) {
            return std::nullopt;
        }
    }
    return lattice;
}

/// Empty if the lattice misses the photograph, and nothing if that cannot be read.
std::optional<Image> resample_photo(PhotoSource& photo, const Lattice& lattice, int most_px,
                                    const Reporter& report) {
    constexpr int middle = lattice_cells / 2;
    const glm::dvec2 span_px(glm::distance(lattice.at(0, middle), lattice.at(lattice_cells, middle)),
                             glm::distance(lattice.at(middle, 0), lattice.at(middle, lattice_cells)));
    const double shrink = std::max(1.0, std::max(span_px.x, span_px.y) / most_px);
    const glm::dvec2 whole = sides_of(photo.size);
    const auto [low, high] = box_around(lattice);
    const glm::ivec2 first(glm::clamp(low - shrink, glm::dvec2(0), whole));
    const glm::ivec2 count = glm::ivec2(glm::clamp(high + shrink + 1.0, glm::dvec2(0), whole)) - first;
    if (count.x <= 0 || count.y <= 0) {
        return Image();
    }
    // A lattice that is bent can span far more than its middle does.
    const double least_shrink = std::max(count.x, count.y) / (2.0 * most_px);
    const std::optional<Reduced> reduced =
        reduce_photo(photo, {first.x, first.y, count.x, count.y}, std::max(shrink, least_shrink), report);
    if (!reduced) {
        return std::nullopt;
    }
    const glm::ivec2 size(glm::max(glm::round(span_px / shrink), 1.0));
    Image image({size.x, size.y}, Rgba{0, 0, 0, 0});
    bool meets = false;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::dvec2 at = (glm::dvec2(x, y) + 0.5) / glm::dvec2(size) * double{lattice_cells};
            const glm::ivec2 cell(at);
            const auto along_row = [&](int row) {
                return glm::mix(lattice.at(cell.x, row), lattice.at(cell.x + 1, row), at.x - cell.x);
            };
            const glm::dvec2 place = glm::mix(along_row(cell.y), along_row(cell.y + 1), at.y - cell.y);
            if (place.x >= 0 && place.y >= 0 && place.x <= whole.x && place.y <= whole.y) {
                image.at(x, y) = colour_in(*reduced, place);
                meets = true;
            }
        }
    }
    return meets ? std::move(image) : Image();
}

} // namespace

Rect scaled_window(Rect window, Size from, Size to) {
    const glm::dvec2 scale = sides_of(to) / sides_of(from);
    const glm::ivec2 first(glm::dvec2(window.x, window.y) * scale);
    const glm::ivec2 end(glm::ceil(glm::dvec2(window.right(), window.bottom()) * scale));
    return Rect{first.x, first.y, end.x - first.x, end.y - first.y}.within(to);
}

} // namespace elevation

std::optional<Image> drape_photo(ByteView file, const std::string& path, const DrapedArea& area,
                                 const Reporter& report, const SideFileReader& read_side_file) {
    const std::unique_ptr<elevation::PhotoSource> photo = elevation::open_photo(file, path, report);
    if (!photo) {
        return std::nullopt;
    }
    elevation::SideFiles(path, read_side_file).add_to(photo->description, photo->size, report);
    if (photo->description.placement && area.heightmap.georeference) {
        const std::optional<elevation::Lattice> lattice = elevation::lined_up(*photo, area);
        std::optional<Image> image =
            lattice ? elevation::resample_photo(*photo, *lattice, most_drape_px, report) : Image();
        if (image && image->cells.empty()) {
            elevation::report_miss(*photo, area, report);
            return std::nullopt;
        }
        return image;
    }
    if (photo->description.placement) {
        report.warning("the photograph has a place on the Earth, but its terrain's heightmap has none, so it is "
                       "stretched over all of that; give the heightmap a world file to line them up");
    }
    const Rect& samples = area.samples;
    const glm::dvec2 per_cell =
        elevation::sides_of(photo->size) / (elevation::sides_of(area.heightmap.samples.size()) - 1.0);
    return elevation::resample_photo(
        *photo,
        elevation::lattice_between(glm::dvec2(samples.x, samples.y) * per_cell,
                                   glm::dvec2(samples.right() - 1, samples.bottom() - 1) * per_cell),
        most_drape_px, report);
}

std::optional<Image> preview_photo(ByteView file, const std::string& path, int side_px, const Reporter& report) {
    const std::unique_ptr<elevation::PhotoSource> photo = elevation::open_photo(file, path, report);
    return photo ? elevation::resample_photo(
                       *photo, elevation::lattice_between({}, elevation::sides_of(photo->size)), side_px, report)
                 : std::nullopt;
}

bool is_readable_photo(ByteView file, const std::string& path, const Reporter& report) {
    const std::unique_ptr<elevation::PhotoSource> photo = elevation::open_photo(file, path, report);
    return photo && elevation::reduce_photo(*photo, {0, 0, 1, 1}, 1, report);
}

} // namespace orrery
