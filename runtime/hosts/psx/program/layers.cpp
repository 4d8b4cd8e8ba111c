#include "runtime/hosts/psx/program/layers.h"

#include <algorithm>
#include <utility>

namespace orrery::console {
namespace {

constexpr std::int32_t short_wait_frames = 10;
constexpr std::int32_t longest_wait_frames = 45;
constexpr std::int32_t usual_scanlines = 90;
constexpr std::int32_t margin_scanlines = 70; ///< What an overdue layer may take beyond a frame's spare time.

/// A copy of some packets, with each sprite moved.
void add_shifted(const std::uint32_t* first, const std::uint32_t* end, Point shift, Packets& frame) {
    const std::uint32_t offset = gp0::point(shift.x.rounded() / units_per_px, shift.y.rounded() / units_per_px);
    for (const std::uint32_t* tag = first; tag < end; tag += 1 + (*tag >> 24)) {
        const std::uint32_t count = *tag >> 24;
        std::uint32_t* const words = frame.add(count);
        if (words == nullptr) {
            return;
        }
        for (std::uint32_t index = 0; index < count; ++index) {
            const std::uint32_t word = tag[1 + index];
            const bool is_corner = count == FlatPainter::sprite_words && index % 2 == 1;
            words[index] =
                is_corner ? ((word + offset) & 0xFFFF) | ((word & 0xFFFF'0000) + (offset & 0xFFFF'0000)) : word;
        }
    }
}

} // namespace

void Layers::set_aside(const DrawingSpace& space, Arena& arena) {
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        layers_[index] = {.shown = Packets(arena.take<std::uint32_t>(space.layer_words[index])),
                          .spare = Packets(arena.take<std::uint32_t>(space.layer_words[index]))};
    }
}

void Layers::forget() {
    for (Kept& layer : layers_) {
        layer = {.shown = layer.shown, .spare = layer.spare};
    }
}

void Layers::note_camera_cut() {
    for (const game::Layer name : {game::Layer::Orbits, game::Layer::Prediction, game::Layer::Pointers}) {
        at(name).end = nullptr;
        at(name).waited_frames = longest_wait_frames / 2;
    }
}

game::Layer Layers::begin_frame(std::int32_t spare_scanlines, bool has_wide_margin) {
    // The land never changes and is the slowest layer, so it is drawn in a level's first frame, where
    // no delay shows.
    if (at(game::Layer::Land).end == nullptr) {
        return game::Layer::Land;
    }
    at(game::Layer::Land).is_in_picture = false;
    std::size_t chosen = 0;
    for (std::size_t index = 1; index < layers_.size(); ++index) {
        Kept& layer = layers_[index];
        if (!std::exchange(layer.is_in_picture, false)) {
            // A hidden layer goes out of date.
            layer.end = index == static_cast<std::size_t>(game::Layer::Land) ? layer.end : nullptr;
            continue;
        }
        ++layer.waited_frames;
        // A layer that was empty may not be so now.
        const bool was_empty = layer.end == layer.shown.used().data();
        const std::int32_t lacking = (was_empty ? usual_scanlines : layer.scanlines) - spare_scanlines;
        const std::int32_t wait_for_margin = has_wide_margin ? short_wait_frames : longest_wait_frames;
        const std::int32_t wait_frames = lacking <= margin_scanlines ? wait_for_margin : 2 * longest_wait_frames;
        if ((lacking <= 0 || layer.waited_frames > wait_frames) &&
            layer.waited_frames > layers_[chosen].waited_frames) {
            chosen = index;
        }
    }
    return static_cast<game::Layer>(chosen);
}

bool Layers::is_one_overdue() const {
    return std::ranges::any_of(layers_, [](const Kept& layer) {
        return layer.is_in_picture && layer.waited_frames >= longest_wait_frames;
    });
}

void Layers::repaint(game::Layer name, std::span<const game::Shape> shapes, FlatPainter& flat, Point camera_at) {
    Kept& layer = at(name);
    std::swap(layer.shown, layer.spare);
    layer.shown.clear();
    flat.paint(shapes, layer.shown);
    layer.end = layer.shown.lead_to(end_of_chain);
    layer.camera_at = camera_at;
    layer.waited_frames = 0;
}

void Layers::show(game::Layer name, Packets& frame, Point camera_at) {
    Kept& layer = at(name);
    layer.is_in_picture = true;
    if (layer.end == nullptr) {
        return;
    }
    if (game::scrolls(name)) {
        add_shifted(layer.shown.used().data(), layer.end, layer.camera_at - camera_at, frame);
    } else if (frame.has_room()) {
        frame.lead_to(bus::address_of(layer.shown.used().data()));
        layer.next_address = bus::address_of(frame.next());
    }
}

void Layers::link() {
    for (Kept& layer : layers_) {
        if (layer.next_address != 0) {
            *layer.end = std::exchange(layer.next_address, 0);
        }
    }
}

} // namespace orrery::console
