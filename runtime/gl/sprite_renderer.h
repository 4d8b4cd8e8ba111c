#pragma once

#include "formats/pack/sprite_table.h"
#include "runtime/draw/draw_list.h"
#include "runtime/gl/objects.h"
#include "runtime/gl/view.h"

#include <functional>
#include <map>
#include <set>

namespace orrery::gl {

struct SpriteSheets {
    pack::SpriteTable table; ///< The table's bytes outlive the renderer. Each frame's page exists.

    /// Called when a page is first drawn. An empty picture leaves its sprites out.
    std::function<Pixels(std::size_t page)> load_page;
};

/// The part of the picture that a draw list's screen covers, in shares of the picture from its top left.
struct Placement {
    glm::vec2 corner{0};
    glm::vec2 size{1};
};

class SpriteRenderer {
public:
    explicit SpriteRenderer(SpriteSheets sheets) : sheets_(std::move(sheets)) {}

    /// Keeps each page that is loaded, unless its path is among `changed_files`.
    void replace_sheets(SpriteSheets sheets, const std::set<std::string>& changed_files);

    /// Draws those of `shapes`, which are the list's, that are in one space. World shapes are hidden by the sea and
    /// the depth buffer, and write no depth.
    void draw(const game::DrawList& list, std::span<const game::Shape> shapes, game::Space space, const View& view,
              Length sea_level, Placement placement = {});

private:
    /// Each has a program of its own, as a software renderer runs every branch of a shader for every pixel. The
    /// first four are those of `game::Edge`.
    enum class Shading { Plain, Sharp, Soft, Crisp, FullSize, Rim, Solid };

    struct Vertex {
        glm::vec4 clip;
        glm::vec2 uv;
        glm::vec4 colour; ///< Premultiplied. With no alpha, it adds.
        float above_sea_m;
    };

    struct Page {
        glm::vec2 size_px;
        Texture texture;
    };

    /// A run of vertices that share a program and a page.
    struct Batch {
        Shading shading = Shading::Plain;
        std::optional<std::size_t> page;
        std::size_t first = 0;
    };

    /// Corners are offsets from the shape's centre, before it is turned.
    struct Quad {
        std::optional<std::size_t> page; ///< Nothing for a plain rectangle.
        glm::vec2 top_left{};
        glm::vec2 bottom_right{};
        glm::vec2 uv_top_left{};
        glm::vec2 uv_bottom_right{};
        float units_per_texel = 1;
    };

    std::optional<Quad> quad_for(const game::Shape& shape, const pack::SpriteFrame* frame);
    const Page& page_at(std::size_t index);
    const Program& program_for(Shading shading);
    void use(Shading shading, std::optional<std::size_t> page = std::nullopt);
    void add_faces(const game::Shape& shape, std::span<const pack::Face> faces, glm::vec2 screen);
    void add_rims(const game::Shape& shape, std::span<const pack::Rim> rims, glm::vec2 screen);
    void add_shape(game::Shape shape, glm::vec2 screen, const View& view);
    void add(const game::Shape& shape, const Quad& quad, glm::vec2 screen, const View& view);

    SpriteSheets sheets_;
    std::map<std::size_t, Page> pages_;
    std::map<Shading, Program> programs_;
    Triangles triangles_{4, 2, 4, 1};
    glm::mat4 to_clip_{};
    glm::mat2x3 upright_{};
    float sea_from_eye_m_ = 0;
    float units_per_px_ = 1; ///< Of the screen's shapes.
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

} // namespace orrery::gl
