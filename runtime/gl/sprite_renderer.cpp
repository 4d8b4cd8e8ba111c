#include "runtime/gl/sprite_renderer.h"

#include "formats/io/real.h"
#include "runtime/game/glyphs.h"
#include "runtime/gl/api.h"
#include "runtime/gl/dialect.h"

#include <algorithm>

namespace orrery::gl {
namespace {

constexpr std::string_view sprite_vertex_shader = R"(
layout(location = 0) in vec4 clip;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_colour;
layout(location = 3) in float above_sea_m;
out vec2 uv;
flat out vec4 colour;
void main() {
    gl_Position = clip;
    CLIP_BELOW_ZERO(above_sea_m);
    uv = corner_uv;
    colour = corner_colour;
})";

constexpr std::string_view sprite_fragment_shader = R"(
uniform sampler2D page;
in vec2 uv;
flat in vec4 colour;
out vec4 pixel;

// A rim's `uv` is its light, and how far in it is, from 0 at the edge to 1. A bright line covers the edge's steps.
float rim_strength(float pixel) {
    float line = clamp((0.1 - abs(uv.y - 0.06)) / pixel + 0.5, 0.0, 1.0);
    float glow = step(0.0, uv.y) * 0.5 * (1.0 - uv.y) * (1.0 - uv.y);
    return max(line, glow * uv.x);
}

// The mean of four samples, in a square whose sides are twice `across` and `down`.
vec4 mean_around(vec2 across, vec2 down, float level) {
    return (textureLod(page, uv + across + down, level) + textureLod(page, uv + across - down, level) +
            textureLod(page, uv - across + down, level) + textureLod(page, uv - across - down, level)) / 4.0;
}

// The mean of square texels over this pixel. Only a pixel that lies across a seam blends two of them, so a sprite
// does not shimmer as it moves. One that is drawn smaller than its texels is filtered as any other.
vec4 crisp_sample(vec2 page_size, vec2 across, vec2 down) {
    vec2 texel = uv * page_size;
    vec2 footprint = clamp(sqrt(across * across + down * down) * page_size, 0.001, 1.0); // In texels.
    vec2 seam = floor(texel + 0.5);
    vec2 place = seam + clamp((texel - seam) / footprint, -0.5, 0.5);
    // A page has no border, so what lies past its edge is made clear.
    vec2 inside = clamp(min(place, page_size - place) + 0.5, 0.0, 1.0);
    return textureGrad(page, place / page_size, across, down) * inside.x * inside.y;
}

void main() {
    vec2 page_size = vec2(textureSize(page, 0));
    vec2 across = dFdx(uv), down = dFdy(uv);
#if defined(SOLID)
    pixel = colour;
#elif defined(PLAIN)
    pixel = texture(page, uv) * colour;
#elif defined(FULL_SIZE)
    pixel = textureLod(page, uv, 0.0) * colour;
#elif defined(RIM)
    pixel = colour * vec4(vec3(0.35 + 0.65 * uv.x), 1.0) * rim_strength(max(length(vec2(across.y, down.y)), 0.001));
#elif defined(CRISP)
    pixel = crisp_sample(page_size, across, down) * colour;
#elif defined(SHARP)
    // Samples of a finer level blur less than one of the usual level. A magnified edge is made steep again.
    float texels = length(across * page_size); // To a pixel.
    vec4 ink = mean_around(across / 4.0, down / 4.0, log2(texels) - 1.5);
    float alpha = clamp((ink.a - 0.5) / min(texels * 1.2, 1.0) + 0.5, 0.0, 1.0);
    pixel = ink * (alpha / max(ink.a, 0.001)) * colour;
#elif defined(SOFT)
    // A square and a diamond of samples hide the coarse level's grid.
    vec2 reach = 4.0 / page_size;
    float blurred = mean_around(vec2(reach.x, 0.0), vec2(0.0, reach.y), 3.0).a +
                    mean_around(reach * 0.7, reach * vec2(0.7, -0.7), 2.0).a;
    pixel = colour * (1.0 - exp(-3.0 * blurred));
#endif
    DISCARD_CLIPPED();
})";

/// In the order of `SpriteRenderer::Shading`.
constexpr std::array shading_names{"PLAIN", "SHARP", "SOFT", "CRISP", "FULL_SIZE", "RIM", "SOLID"};

/// The bake leaves 8 px between sprites, which keeps them apart down to this level.
constexpr int sprite_mip_levels = 3;

glm::vec2 to_px(pack::MeshCorner corner) {
    return glm::vec2(corner.x, corner.y) / float{pack::MeshCorner::steps_per_px};
}

glm::vec4 premultiplied_colour(const game::Shape& shape) {
    const float alpha = static_cast<float>(shape.colour.a) / 255;
    return {glm::vec3(shape.colour.r, shape.colour.g, shape.colour.b) / 255.0F * alpha,
            shape.blend == game::Blend::Add ? 0 : alpha};
}

glm::mat2 turn_of(const game::Shape& shape) {
    const glm::vec2 along(to_float(cosine(shape.angle)), to_float(sine(shape.angle)));
    return {along, glm::vec2(-along.y, along.x)};
}

glm::vec4 clip_on_screen(const game::Shape& shape, glm::vec2 offset, glm::vec2 screen) {
    const glm::vec2 share = (glm::vec2(to_float(shape.centre.x), to_float(shape.centre.y)) + offset) / screen;
    return {share.x * 2 - 1, 1 - share.y * 2, 0, 1};
}

/// Right and down, for a sprite in the world. It faces the eye, and does not roll with it.
glm::mat2x3 upright_axes(const View& view) {
    const glm::vec3 right = glm::normalize(glm::vec3(-view.ahead().y, view.ahead().x, 0) + 1e-4F * view.right());
    return {right, view.right() * glm::dot(right, view.up()) - view.up() * glm::dot(right, view.right())};
}

/// The texels around a frame that its outline fades into.
float margin_px_for(game::Edge edge) {
    if (edge == game::Edge::Plain) {
        return 0;
    }
    return edge == game::Edge::Crisp ? 1 : game::letter_margin_px;
}

/// Filtering straight alpha would pull the black of empty pixels into every edge.
void premultiply(Pixels& pixels) {
    for (Rgba& colour : pixels.cells) {
        for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b}) {
            *channel = static_cast<std::uint8_t>((*channel * colour.a + 127) / 255);
        }
    }
}

} // namespace

const Program& SpriteRenderer::program_for(Shading shading) {
    if (!programs_.contains(shading)) {
        programs_.try_emplace(shading, sprite_vertex_shader,
                              fmt::format("#define {}\n{}", shading_names[static_cast<std::size_t>(shading)],
                                          sprite_fragment_shader));
    }
    return programs_.at(shading);
}

void SpriteRenderer::replace_sheets(SpriteSheets sheets, const std::set<std::string>& changed_files) {
    std::map<std::string, std::size_t> kept;
    for (const auto& [index, page] : pages_) {
        kept.emplace(sheets_.table.page_path(index), index);
    }
    std::map<std::size_t, Page> pages;
    for (std::size_t index = 0; index < sheets.table.pages.size(); ++index) {
        if (const std::string path(sheets.table.page_path(index));
            kept.contains(path) && !changed_files.contains(path)) {
            pages.emplace(index, std::move(pages_.at(kept.at(path))));
        }
    }
    pages_ = std::move(pages);
    sheets_ = std::move(sheets);
}

const SpriteRenderer::Page& SpriteRenderer::page_at(std::size_t index) {
    if (const auto found = pages_.find(index); found != pages_.end()) {
        return found->second;
    }
    Pixels pixels = sheets_.load_page(index);
    if (pixels.cells.empty()) {
        pixels = Pixels({1, 1});
    }
    premultiply(pixels);
    return pages_
        .emplace(index, Page{glm::vec2(pixels.width, pixels.height),
                             Texture(pixels, Texture::Edge::Clamp, sprite_mip_levels)})
        .first->second;
}

std::optional<SpriteRenderer::Quad> SpriteRenderer::quad_for(const game::Shape& shape,
                                                             const pack::SpriteFrame* frame) {
    if (frame == nullptr) {
        return std::nullopt;
    }
    // In the pixels of the untrimmed image.
    const float margin = margin_px_for(shape.edge);
    const glm::vec2 trim(frame->trim_x, frame->trim_y);
    const glm::vec2 low = trim - margin;
    const glm::vec2 high = trim + glm::vec2(frame->width, frame->height) + margin;
    const float scale = to_float(shape.size) / static_cast<float>(frame->span);
    const glm::vec2 middle = glm::vec2(frame->twice_pivot_x, frame->twice_pivot_y) / 2.0F;
    const glm::vec2 to_page = glm::vec2(frame->x, frame->y) - trim;
    const glm::vec2 page_size = page_at(frame->page).size_px;
    return Quad{frame->page,
                (low - middle) * scale,
                (high - middle) * scale,
                (low + to_page) / page_size,
                (high + to_page) / page_size,
                scale};
}

void SpriteRenderer::use(Shading shading, std::optional<std::size_t> page) {
    if (batches_.empty() || batches_.back().shading != shading || batches_.back().page != page) {
        batches_.push_back({shading, page, vertices_.size()});
    }
}

void SpriteRenderer::add_faces(const game::Shape& shape, std::span<const pack::Face> faces, glm::vec2 screen) {
    const pack::SpriteFrame* const frame = sheets_.table.frame_at(shape.sprite, 0);
    // A smaller copy of a tile would blend in the page's padding, and show the seams.
    if (frame != nullptr) {
        use(Shading::FullSize, frame->page);
    } else {
        use(Shading::Solid);
    }
    // Each tile stops half a texel inside the frame, so that nothing beside the frame is blended in.
    glm::vec2 first_uv(0.5F);
    glm::vec2 uv_per_px(0);
    if (frame != nullptr) {
        const glm::vec2 page_size = page_at(frame->page).size_px;
        first_uv = (glm::vec2(frame->x, frame->y) + 0.5F) / page_size;
        uv_per_px = (glm::vec2(frame->width, frame->height) - 1.0F) / page_size / float{pack::tile_px};
    }
    const glm::vec4 colour = premultiplied_colour(shape);
    const glm::mat2 turn = turn_of(shape);
    for (const pack::Face& face : faces) {
        for (const pack::MeshCorner corner : face) {
            vertices_.push_back({clip_on_screen(shape, turn * to_px(corner), screen),
                                 first_uv + uv_per_px * to_px(corner), colour, 1});
        }
    }
}

void SpriteRenderer::add_rims(const game::Shape& shape, std::span<const pack::Rim> rims, glm::vec2 screen) {
    constexpr float outside = -0.2F; // The strip reaches a little past the edge, where its line fades out.
    use(Shading::Rim);
    const glm::vec4 colour = premultiplied_colour(shape);
    const glm::mat2 turn = turn_of(shape);
    for (const pack::Rim& rim : rims) {
        for (const auto& [end, depth] :
             {std::pair(0U, outside), {1U, outside}, {0U, 1.0F}, {1U, outside}, {1U, 1.0F}, {0U, 1.0F}}) {
            const glm::vec2 place = glm::mix(to_px(rim.outer[end]), to_px(rim.inner[end]), depth);
            vertices_.push_back({clip_on_screen(shape, turn * place, screen),
                                 {static_cast<float>(rim.light[end]) / 256, depth},
                                 colour,
                                 1});
        }
    }
}

void SpriteRenderer::add(const game::Shape& shape, const Quad& quad, glm::vec2 screen, const View& view) {
    if (!quad.page) {
        use(Shading::Solid);
    } else if (shape.edge == game::Edge::Plain && shape.space == game::Space::Screen &&
               quad.units_per_texel >= units_per_px_) {
        use(Shading::FullSize, quad.page);
    } else {
        use(static_cast<Shading>(shape.edge), quad.page);
    }
    const glm::vec4 colour = premultiplied_colour(shape);
    const glm::mat2 turn = turn_of(shape);
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}) {
        const glm::vec2 offset = turn * glm::mix(quad.top_left, quad.bottom_right, corner);
        glm::vec4 clip;
        float above_sea_m = 1;
        if (shape.space == game::Space::World) {
            const glm::vec3 from_eye = view.relative(shape.centre) + upright_ * offset;
            clip = to_clip_ * glm::vec4(from_eye, 1);
            above_sea_m = from_eye.z - sea_from_eye_m_;
        } else {
            clip = clip_on_screen(shape, offset, screen);
        }
        vertices_.push_back({clip, glm::mix(quad.uv_top_left, quad.uv_bottom_right, corner), colour, above_sea_m});
    }
}

void SpriteRenderer::add_shape(game::Shape shape, glm::vec2 screen, const View& view) {
    if (shape.sprite == game::no_sprite) {
        const glm::vec2 half = glm::vec2(to_float(shape.size), to_float(shape.height)) / 2.0F;
        add(shape, {.top_left = -half, .bottom_right = half}, screen, view);
        return;
    }
    if (std::ranges::binary_search(sheets_.table.crisp, shape.sprite)) {
        shape.edge = game::Edge::Crisp;
    }
    const pack::Pose pose = sheets_.table.pose_at(shape.sprite, shape.time_ms);
    if (const std::optional<Quad> quad = quad_for(shape, pose.frame)) {
        add(shape, *quad, screen, view);
    }
    if (const std::optional<Quad> quad = quad_for(shape, pose.fading_in)) {
        shape.colour = shape.colour.with_alpha(shape.colour.a * pose.fade / 256);
        add(shape, *quad, screen, view);
    }
}

void SpriteRenderer::draw(const game::DrawList& list, std::span<const game::Shape> shapes, game::Space space,
                          const View& view, Length sea_level, Placement placement) {
    to_clip_ = view.to_clip();
    upright_ = upright_axes(view);
    sea_from_eye_m_ = view.relative({.z = sea_level}).z;
    vertices_.clear();
    batches_.clear();
    const glm::vec2 screen(to_float(list.screen_width()), to_float(game::screen_height));
    units_per_px_ = screen.y / (static_cast<float>(view.size_px.y) * placement.size.y);
    for (const game::Shape& shape : shapes) {
        if (shape.space != space || shape.model != 0) {
            continue;
        }
        if (const pack::PatchView& all = list.patches(); shape.form == game::Form::Faces) {
            add_faces(shape, all.faces_of(all.patches[shape.patch]), screen);
        } else if (shape.form == game::Form::Rims) {
            add_rims(shape, all.rims_of(all.patches[shape.patch]), screen);
        } else {
            add_shape(shape, screen, view);
        }
    }
    if (placement.size != Placement().size || placement.corner != Placement().corner) {
        const glm::vec2 middle = 2.0F * placement.corner + placement.size - 1.0F;
        for (Vertex& vertex : vertices_) {
            vertex.clip.x = vertex.clip.x * placement.size.x + middle.x;
            vertex.clip.y = vertex.clip.y * placement.size.y - middle.y;
        }
    }

    triangles_.set_vertices(bytes_of<Vertex>(vertices_));
    enable_clipping(true);
    (space == game::Space::World ? glEnable : glDisable)(GL_DEPTH_TEST);
    const Blending blending(Blending::Alpha::Premultiplied);
    for (std::size_t index = 0; index < batches_.size(); ++index) {
        const Batch& batch = batches_[index];
        const std::size_t end = index + 1 < batches_.size() ? batches_[index + 1].first : vertices_.size();
        program_for(batch.shading).use();
        if (batch.page) {
            page_at(*batch.page).texture.bind(0, batch.shading != Shading::FullSize);
        }
        triangles_.draw(batch.first, end - batch.first);
    }
    enable_clipping(false);
}

} // namespace orrery::gl
