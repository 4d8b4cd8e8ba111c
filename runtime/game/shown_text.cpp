#include "runtime/game/shown_text.h"

#include "runtime/sim/expression.h"

namespace orrery::game {

Inserts::Inserts(const sim::World& world, pack::TextRef text, std::span<const std::uint32_t> kept)
    : world_(&world), kept_(kept) {
    const std::span<const things::shown::Insert> all = world.level[things::shown::inserts];
    inserts_ = std::ranges::equal_range(all, text.offset, {}, &things::shown::Insert::text_offset);
    first_ = static_cast<std::size_t>(inserts_.data() - all.data());
}

std::optional<std::int32_t> Inserts::value_of(std::string_view placeholder) const {
    const std::uint32_t spelling = inserts_.empty() ? 0 : name_hash(placeholder);
    for (std::size_t index = 0; index < inserts_.size(); ++index) {
        if (inserts_[index].spelling == spelling) {
            return kept_.empty() ? sim::evaluate(*world_, inserts_[index].value)
                                 : static_cast<std::int32_t>(kept_[first_ + index]);
        }
    }
    return std::nullopt;
}

void Inserts::keep(std::span<std::uint32_t> kept) const {
    for (std::size_t index = 0; index < inserts_.size(); ++index) {
        kept[first_ + index] = static_cast<std::uint32_t>(sim::evaluate(*world_, inserts_[index].value));
    }
}

Line shown_line(const pack::Words& words, const sim::World& world, pack::TextRef text) {
    const Inserts inserts(world, text);
    Line line;
    pack::for_each_placeholder(words.translated(world.level.text_of(text)),
                               [&](std::string_view plain, std::string_view placeholder) {
                                   line.add(plain);
                                   if (const std::optional<std::int32_t> value = inserts.value_of(placeholder)) {
                                       line.add(*value);
                                   } else {
                                       line.add(placeholder);
                                   }
                               });
    return line;
}

} // namespace orrery::game
