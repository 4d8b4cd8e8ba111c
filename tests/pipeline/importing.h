#pragma once

#include "formats/source/area.h"
#include "formats/source/level.h"
#include "formats/source/yaml_format.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// A project that files are imported into, as `levels/out.yaml`.
class ImportProject : public Scratch {
public:
    explicit ImportProject(std::string_view settings = "") {
        write("orrery.yaml", fmt::format("format: 1\nname: Imports\n{}", settings));
    }

    Finished import(const fs::path& file) const {
        return run_orrery({"import", path(file), "-o", path("levels/out.yaml")});
    }

    Finished import(const fs::path& file, std::string_view text) const {
        write(file, text);
        return import(file);
    }

    std::string text() const { return read_text(path("levels/out.yaml")); }

    /// The errors that `orrery check` finds, or nothing.
    std::string errors() const {
        const Finished checked = run_orrery({"check", path()});
        return checked.exit_code == 0 ? "" : checked.err;
    }

    /// Says where the level first differs from what a picture covers, more than `margin` px from any edge.
    std::string difference_from(const fs::path& picture, int margin = 1) const {
        const Image image = read_image(path(picture));
        const Level level = read_level(text(), Problems().report).value();
        if (const Pair size = level.settings.pair(key::size);
            std::abs(size.x - image.width) > 1 || std::abs(size.y - image.height) > 1) {
            return fmt::format("the picture is {} x {}", image.width, image.height);
        }
        std::vector<geometry::Outline> outlines;
        outlines.reserve(level.objects.size());
        for (const auto& [key, object] : level.objects) {
            outlines.push_back(
                geometry::shifted(outline_of(object), {object.pair(key::at).x, object.pair(key::at).y}));
        }
        for (int y = 0; y < image.height; y += 2) {
            for (int x = 0; x < image.width; x += 2) {
                const auto holds = [x, y](const geometry::Outline& outline) {
                    return is_inside(outline, x + 0.5, y + 0.5);
                };
                const bool is_wall = std::ranges::any_of(outlines, holds);
                if (!is_near(image, x, y, margin, is_wall)) {
                    return fmt::format("{}, {} is {}", x, y, is_wall ? "a wall" : "open");
                }
            }
        }
        return outlines.empty() ? "the level is empty" : "";
    }

private:
    static bool is_inside(const geometry::Outline& outline, double x, double y) {
        bool inside = false;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const glm::dvec2 from = outline[index];
            const glm::dvec2 to = outline[(index + 1) % outline.size()];
            inside ^= (from.y > y) != (to.y > y) && x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        }
        return inside;
    }

    /// Whether a pixel within `margin` is painted, or is clear.
    static bool is_near(const Image& image, int x, int y, int margin, bool is_painted) {
        for (int down = -margin; down <= margin; ++down) {
            for (int across = -margin; across <= margin; ++across) {
                if ((image.clamped_at(x + across, y + down).a > 20) == is_painted) {
                    return true;
                }
            }
        }
        return false;
    }
};

} // namespace orrery::test
