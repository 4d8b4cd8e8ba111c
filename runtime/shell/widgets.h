#pragma once

#include "formats/base/palette.h"
#include "formats/pack/builtin_sprites.h"
#include "runtime/game/message.h"
#include "runtime/shell/context.h"

/// The parts that the screens are drawn from. Here x runs from the middle of the screen, and all that matters lies
/// within `page_edge` of it, so that one layout serves 4:3 and wider.
namespace orrery::shell {

namespace colours = colours;

inline constexpr std::int32_t page_edge = 420;
inline constexpr Rgba faint = Rgba::hex(0x5B6B8C);

/// An age by which any message has come in.
inline constexpr std::uint32_t settled_ticks = 6'000;

struct Box {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;

    std::int32_t right() const { return x + width; }
    std::int32_t middle_x() const { return x + width / 2; }
    std::int32_t middle_y() const { return y + height / 2; }
};

inline constexpr Box whole_screen{-10'000, 0, 20'000, game::screen_height.floor()};

/// The rows that a screen has in this game.
template <typename Item, std::size_t Most>
class ShortList {
public:
    void add(Item item) { items_[count_++] = item; }

    std::size_t size() const { return count_; }
    Item operator[](std::size_t index) const { return items_[index]; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + count_; }

private:
    std::array<Item, Most> items_{};
    std::size_t count_ = 0;
};

Point from_middle(const game::DrawList& list, std::int32_t x, std::int32_t y);

/// Says that a click in the box moves the cursor to `row`, and presses these buttons. A later box lies over an
/// earlier.
void on_click(const Context& context, Box box, std::size_t row,
              std::initializer_list<Button> buttons = {Button::Confirm});
/// A click on a row of `draw_volume` takes the volume one step towards it.
void on_volume_click(const Context& context, Box box, std::size_t row, std::uint8_t volume);

void fill(game::DrawList& list, Box box, Rgba colour);
void outline(game::DrawList& list, Box box, Rgba colour);
void draw_panel(game::DrawList& list, Box box);
/// The background of a row, which is lit if the cursor is on it.
void draw_row(game::DrawList& list, Box box, bool is_selected);
void draw_glow(game::DrawList& list, Point at, std::int32_t size, Rgba colour);
void draw_picture(const Context& context, game::DrawList& list, pack::SpriteKey sprite, Point at,
                  std::int32_t size);

/// The largest size up to `size` at which the text is no wider than `width`.
std::int32_t size_to_fit(const game::DrawList& list, const game::Text& text, std::int32_t size, std::int32_t width);
/// One line, which is made smaller if it would be wider than `width`.
void write(game::DrawList& list, const game::Text& text, std::int32_t x, std::int32_t y, game::TextStyle style,
           std::int32_t width = 2 * page_edge);

/// A row with its label at the left and any value at the right.
void draw_setting(game::DrawList& list, Box box, bool is_selected, const game::Text& label,
                  const game::Text& value = {});
void draw_switch(game::DrawList& list, Box box, bool is_selected, const game::Text& label, bool is_on);
void draw_volume(game::DrawList& list, Box box, bool is_selected, const game::Text& label, std::uint8_t volume);
/// `count` bars across the box, of which the first `lit` are bright.
void draw_pips(game::DrawList& list, Box box, std::int32_t count, std::int32_t lit, Rgba colour);
/// A row for each label, from `first` down.
void draw_menu(const Context& context, game::DrawList& list, Box first, std::span<const game::Text> labels);
void draw_medal(game::DrawList& list, Point at, std::int32_t size, std::size_t bonus, bool is_earned);
/// A coin and a number that ends at `right`. Its usual colour is the accent.
void draw_credits(game::DrawList& list, std::int32_t credits, std::int32_t right, std::int32_t y, std::int32_t size,
                  std::optional<Rgba> colour = {});

/// A panel of the level's objectives, in the middle of the screen's width. With none, its height is 0.
std::int32_t height_of_objectives(const pack::LevelView& level);
void draw_objectives(game::DrawList& list, const sim::World& world, std::int32_t top);

void draw_heading(game::DrawList& list, const game::Text& heading);
/// What confirm and back do, along the bottom. Either may be empty.
void draw_key_help(const Context& context, game::DrawList& list, const game::Text& confirm, const game::Text& back);
/// Darkens all that has been drawn, for the first moments of a screen.
void draw_fade_in(const Context& context, game::DrawList& list);

/// The first of the `visible` rows that are shown around the cursor.
std::size_t first_visible(std::size_t row, std::size_t row_count, std::size_t visible);
void draw_scroll_bar(game::DrawList& list, Box track, std::size_t first, std::size_t visible,
                     std::size_t row_count);

/// Small worlds on their orbits round `picture`, or round a sun if that is `no_sprite`. A game that is not
/// in space has only the picture.
void draw_orrery(const Context& context, game::DrawList& list, Point centre, std::int32_t radius,
                 pack::SpriteKey picture);

} // namespace orrery::shell
