#include "runtime/psx/program/display.h"

#include "formats/pack/console_limits.h"
#include "runtime/game/text.h"

namespace orrery::console {
namespace {

constexpr Length console_screen_width = Length::whole(screen_width_px * units_per_px);

constexpr std::uint32_t bit_of(game::Layer layer) {
    return 1U << static_cast<int>(layer);
}

} // namespace

Display::Display(Gpu& gpu, const pack::SpriteTable& sprites, Pictures& pictures, Arena& arena)
    : gpu_(gpu),
      sprites_(sprites),
      flat_(sprites, pictures),
      shapes_(arena.take<game::Shape>(pack::console_shape_capacity)) {
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        frames_[frame] = Packets(arena.take<std::uint32_t>(pack::console_packet_bytes / 4));
        tables_[frame] = arena.take<std::uint32_t>(depth_slots + 1);
    }
    for (KeptLayer& layer : std::span(layers_).subspan(1)) {
        layer.packets = Packets(arena.take<std::uint32_t>(pack::console_layer_bytes / 4));
    }
}

std::uint32_t Display::layers_to_draw() {
    const std::uint32_t changing = kept_layers_ & ~bit_of(game::Layer::Land);
    while (changing != 0 && (changing >> (turn_ = (turn_ + 1) % game::layer_count) & 1) == 0) {
    }
    return ~kept_layers_ | (changing != 0 ? 1U << turn_ : 0);
}

void Display::repeat(const KeptLayer& layer, Point shift) {
    Packets& frame = frames_[back_];
    const std::uint32_t offset = gp0::point(shift.x.rounded() / units_per_px, shift.y.rounded() / units_per_px);
    const std::span<const std::uint32_t> kept = layer.packets.used();
    for (const std::uint32_t* tag = kept.data(); tag < kept.data() + kept.size(); tag += 1 + (*tag >> 24)) {
        const std::uint32_t count = *tag >> 24;
        std::uint32_t* const words = frame.add(count);
        if (words == nullptr) {
            return;
        }
        for (std::uint32_t index = 0; index < count; ++index) {
            words[index] = tag[1 + index];
        }
        for (std::uint32_t index = 1; offset != 0 && count == FlatPainter::sprite_words && index < count;
             index += 2) {
            words[index] =
                ((words[index] + offset) & 0xFFFF) | ((words[index] & 0xFFFF'0000) + (offset & 0xFFFF'0000));
        }
    }
}

void Display::build(const shell::Shell& shell, const game::Play* play, WorldPainter* world) {
    const std::uint32_t drawn = layers_to_draw();
    game::DrawList list(shapes_, console_screen_width, sprites_);
    list.make_lean(drawn);
    shell.draw(list);

    Packets& frame = frames_[back_];
    frame.clear();
    if (world != nullptr) {
        world->paint(*play, list.shapes(), frame, tables_[back_]);
    }
    if (std::uint32_t* const words = frame.add(1)) {
        words[0] = gp0::draw_mode;
    }
    const Point camera_at = play != nullptr ? play->camera().at : Point{};
    kept_layers_ = 0;
    for (std::size_t index = 0; index < list.run_count(); ++index) {
        const auto [name, shapes] = list.run(index);
        if (name == game::Layer::Live) {
            flat_.paint(shapes, frame);
            continue;
        }
        KeptLayer& layer = layers_[static_cast<std::size_t>(name)];
        if ((drawn & bit_of(name)) != 0) {
            layer.packets.clear();
            layer.camera_at = camera_at;
            flat_.paint(shapes, layer.packets);
        }
        repeat(layer, game::scrolls(name) ? layer.camera_at - camera_at : Point{});
        kept_layers_ |= bit_of(name);
    }
    frame.lead_to(end_of_chain);
}

void Display::build_notice(std::string_view text) {
    game::DrawList list(shapes_, console_screen_width, sprites_);
    list.add_box({}, list.screen_width(), game::screen_height, Rgba::hex(0));
    game::draw_text(list, text, list.screen_centre(), {.size = 30, .align = game::Align::Centre});
    frames_[back_].clear();
    flat_.paint(list.shapes(), frames_[back_]);
    frames_[back_].lead_to(end_of_chain);
}

void Display::present() {
    gpu_.present(frames_[back_].used().data());
    back_ = 1 - back_;
}

} // namespace orrery::console
