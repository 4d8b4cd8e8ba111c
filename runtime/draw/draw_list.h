#pragma once

#include "formats/base/colour.h"
#include "formats/pack/mesh_data.h"
#include "formats/pack/sprite_table.h"
#include "formats/pack/theme.h"
#include "formats/pack/words.h"

#include <array>
#include <utility>

namespace orrery::game {

/// The screen is always this many units high, whatever the window. The width follows the window's shape.
inline constexpr Length screen_height = Length::whole(720);

constexpr Point screen_point(std::int32_t x, std::int32_t y) {
    return {Length::whole(x), Length::whole(y), {}};
}

enum class Blend : std::uint8_t { Over, Add };

enum class Space : std::uint8_t {
    Screen,
    World, ///< In a surface level's metres, facing the camera and hidden by the ground.
};

/// How the desktop draws a letter's outline, or a sprite's pixels. The console ignores this.
enum class Edge : std::uint8_t {
    Plain,
    Sharp, ///< One pixel wide at any size.
    Soft,  ///< Blurred, for a shadow.
    Crisp, ///< Each texel is a square. The renderer sets this for the sprite table's `crisp` sprites.
};

/// A shape that is no sprite draws one of the list's patches, with the patch's corner at its `centre`.
enum class Form : std::uint8_t {
    Sprite,
    Faces, ///< `sprite` is one repeat of their texture. With `no_sprite`, they are a plain colour.
    Rims,
};

inline constexpr pack::SpriteKey no_sprite = 0;

/// A sprite whose longer side is `size`, or with `no_sprite` a plain rectangle of `size` by `height`.
struct Shape {
    pack::SpriteKey sprite = no_sprite;
    Point centre;
    Length size;
    Length height;
    Angle angle; ///< Clockwise.
    Rgba colour = Rgba::hex(0xFFFFFF);
    Blend blend = Blend::Over;
    Space space = Space::Screen;
    Edge edge = Edge::Plain;
    Form form = Form::Sprite;
    std::uint32_t time_ms = 0; ///< How far the sprite's animation has run.
    std::uint32_t model = 0;   ///< In the world, a model to draw in place of the sprite. `angle` is its heading.
    Length drop;               ///< If not 0, the model's foot is this far below `centre`.
    std::uint32_t patch = 0;
};

/// The parts of a level's picture that a slow machine need not draw afresh in every frame. `Live` is all the rest.
enum class Layer : std::uint8_t {
    Live,
    Orbits,
    Prediction,
    Pointers,
    Status,
    Dial,
    Bearings,
    Progress,
    Weather,
    Land,
    Map,
    Readouts,
    Objectives,
    Captions,
    Cue,
    CueEnd, ///< The second half of the cue's message.
};
inline constexpr std::size_t layer_count = static_cast<std::size_t>(Layer::CueEnd) + 1;

/// Whether a layer that is reused from an earlier frame must move with an orbit level's camera.
constexpr bool scrolls(Layer layer) {
    return layer == Layer::Orbits || layer == Layer::Prediction;
}

/// A frame's shapes from back to front, in the caller's memory. Shapes that do not fit are dropped.
class DrawList {
public:
    /// `sprites` gives the letters their widths, and must outlive the list.
    DrawList(std::span<Shape> memory, Length screen_width, const pack::SpriteTable& sprites)
        : memory_(memory), screen_width_(screen_width), sprites_(sprites) {}

    const pack::SpriteTable& sprites() const { return sprites_; }

    /// The patches that this list's shapes name. Their memory must outlive the list.
    void set_patches(const pack::PatchView& patches) { patches_ = patches; }
    const pack::PatchView& patches() const { return patches_; }

    /// The language in which text is drawn.
    void set_words(const pack::Words& words) { words_ = words; }
    const pack::Words& words() const { return words_; }

    /// The theme must outlive the list.
    void set_theme(const pack::Theme& theme) { theme_ = &theme; }
    const pack::Theme& theme() const { return *theme_; }

    Length screen_width() const { return screen_width_; }
    Point screen_centre() const { return {screen_width_ / 2, screen_height / 2, {}}; }
    std::span<const Shape> shapes() const { return memory_.first(count_); }

    /// Returns the time in any unit. The value may wrap.
    using Clock = std::uint16_t (*)();

    /// A lean list is for a slow machine: it asks for fewer and cheaper shapes, and draws only `Live` and the
    /// `wanted` layer. `clock` times that layer.
    void make_lean(Layer wanted, Clock clock) {
        wanted_layer_ = wanted;
        clock_ = clock;
    }
    bool is_lean() const { return clock_ != nullptr; }
    std::uint16_t layer_time() const { return layer_time_; }

    /// Calls `draw` unless that layer is not wanted. Each layer is drawn at most once.
    template <typename Draw>
    void in_layer(Layer layer, Draw draw) {
        runs_[run_count_++] = {layer, count_};
        if (!is_lean() || layer == wanted_layer_) {
            const std::uint16_t start = now();
            draw();
            layer_time_ = static_cast<std::uint16_t>(now() - start);
        }
        runs_[run_count_++] = {Layer::Live, count_};
    }

    /// The shapes are grouped in runs of one layer each. A layer that was not wanted has an empty run.
    std::size_t run_count() const { return run_count_; }
    std::pair<Layer, std::span<const Shape>> run(std::size_t index) const {
        const std::size_t end = index + 1 < run_count_ ? runs_[index + 1].second : count_;
        return {runs_[index].first, shapes().subspan(runs_[index].second, end - runs_[index].second)};
    }

    void add(const Shape& shape) {
        if (count_ < memory_.size()) {
            memory_[count_++] = shape;
        }
    }

    void add_box(Point top_left, Length width, Length height, Rgba colour) {
        add({.centre = top_left + Point{width / 2, height / 2, {}},
             .size = width,
             .height = height,
             .colour = colour});
    }

    /// Adds a shadow for each shape from index `first` on, behind all of those shapes, if there is room.
    void add_shadows(std::size_t first, Point offset) {
        const std::size_t added = count_ - first;
        if (added > memory_.size() - count_) {
            return;
        }
        for (Shape& shape : memory_.subspan(first, added)) {
            memory_[count_++] = shape;
            shape.centre += offset;
            shape.colour = Rgba::hex(0x04060E).with_alpha(shape.colour.a * shape.colour.a / 290);
            shape.edge = Edge::Soft;
        }
    }

private:
    std::uint16_t now() const { return is_lean() ? clock_() : std::uint16_t{0}; }

    std::span<Shape> memory_;
    Length screen_width_;
    const pack::SpriteTable& sprites_;
    pack::PatchView patches_;
    pack::Words words_;
    const pack::Theme* theme_ = &pack::usual_theme;
    std::size_t count_ = 0;
    Layer wanted_layer_ = Layer::Live;
    Clock clock_ = nullptr;
    std::uint16_t layer_time_ = 0;
    std::array<std::pair<Layer, std::size_t>, 2 * layer_count> runs_{}; ///< Each run's layer and first shape.
    std::size_t run_count_ = 1;
};

} // namespace orrery::game
