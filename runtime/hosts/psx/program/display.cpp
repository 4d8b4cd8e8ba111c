#include "runtime/hosts/psx/program/display.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/text.h"

#include <algorithm>
#include <utility>

namespace orrery::console {
namespace {

constexpr Length console_screen_width = Length::whole(screen_width_px * units_per_px);

/// With less time than this left, glows are skipped: that is less noticeable than a dropped frame.
constexpr std::int32_t fewest_scanlines_for_glows = 55;

bool is_glow(const game::Shape& shape) {
    return shape.sprite == builtin::glow.key || shape.sprite == builtin::explosion.key;
}

void paint_without_glows(FlatPainter& flat, std::span<const game::Shape> shapes, Packets& frame) {
    while (!shapes.empty()) {
        const auto glow = std::ranges::find_if(shapes, is_glow);
        flat.paint({shapes.begin(), glow}, frame);
        shapes = {glow == shapes.end() ? glow : glow + 1, shapes.end()};
    }
}

std::int32_t scanlines_since(std::uint16_t start) {
    return static_cast<std::uint16_t>(Gpu::scanlines() - start);
}

} // namespace

void Display::set_aside(const DrawingSpace& space, Arena& arena) {
    shapes_ = arena.take<game::Shape>(space.shapes);
    for (Packets& frame : frames_) {
        frame = Packets(arena.take<std::uint32_t>(space.frame_words()));
    }
    layers_.set_aside(space, arena);
}

std::int32_t Display::repaint_layer(const game::DrawList& list, game::Layer fresh, Point camera_at) {
    for (std::size_t index = 0; index < list.run_count() && fresh != game::Layer::Live; ++index) {
        if (const auto [name, shapes] = list.run(index); name == fresh) {
            const std::uint16_t start = Gpu::scanlines();
            layers_.repaint(name, shapes, flat_, camera_at);
            const std::int32_t scanlines = list.layer_time() + scanlines_since(start);
            layers_.note_time(name, scanlines);
            return scanlines;
        }
    }
    return 0;
}

void Display::build(const shell::Shell& shell, const game::Play* play, WorldPainter* world,
                    std::int32_t scanlines) {
    const std::uint16_t start = Gpu::scanlines();
    const bool is_late = play != nullptr && scanlines < fewest_scanlines_for_glows;
    if (play != nullptr && std::exchange(camera_cuts_, play->camera_cuts()) != play->camera_cuts()) {
        layers_.note_camera_cut();
    }
    const game::Layer fresh = layers_.begin_frame(scanlines - live_scanlines_, world != nullptr);
    game::DrawList list(play != nullptr ? shapes_ : shapes_.first(DrawingSpace::screen_shapes),
                        console_screen_width, sprites_);
    list.make_lean(fresh, Gpu::scanlines);
    shell.draw(list);
    flat_.set_patches(list.patches());

    // The layer comes first, since the world's plants use up the time that is left.
    const Point camera_at = play != nullptr ? play->camera().at : Point{};
    const std::int32_t layer_scanlines = repaint_layer(list, fresh, camera_at);

    Packets& frame = frames_[back_];
    frame.clear();
    if (world != nullptr) {
        world->paint(*play, list.shapes(), frame, tables_[back_], scanlines - scanlines_since(start));
    }
    if (std::uint32_t* const words = frame.add(1)) {
        words[0] = gp0::draw_mode;
    }
    for (std::size_t index = 0; index < list.run_count(); ++index) {
        const auto [name, shapes] = list.run(index);
        if (name != game::Layer::Live) {
            layers_.show(name, frame, camera_at);
        } else if (is_late) {
            paint_without_glows(flat_, shapes, frame);
        } else {
            flat_.paint(shapes, frame);
        }
    }
    frame.lead_to(end_of_chain);
    live_scanlines_ =
        scanlines_since(start) - layer_scanlines - (world != nullptr ? world->spare_scanlines_used() : 0);
}

void Display::present() {
    Gpu::wait();
    layers_.link();
    gpu_.present(frames_[back_].used().data());
    back_ = 1 - back_;
}

void Display::show_notice(std::string_view text) {
    std::array<game::Shape, notice_shapes> shapes;
    game::DrawList list(shapes, console_screen_width, sprites_);
    list.add_box({}, list.screen_width(), game::screen_height, Rgba::hex(0));
    game::draw_text(list, text, list.screen_centre(), {.size = 30, .align = game::Align::Centre});
    Gpu::wait();
    Packets packets(notice_words_);
    flat_.paint(list.shapes(), packets);
    packets.lead_to(end_of_chain);
    for (int frame = 0; frame < 2; ++frame) { // A frame shows once the next is begun.
        gpu_.present(notice_words_.data());
    }
}

} // namespace orrery::console
