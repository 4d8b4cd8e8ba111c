#include "pipeline/console/budget.h"

#include "pipeline/console/vram_layout.h"
#include "runtime/hosts/psx/drawing_space.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

namespace orrery {
namespace {

std::span<const Budget::User> users_worth_naming(std::span<const Budget::User> users) {
    constexpr std::size_t most_named = 5;
    return users.first(std::min(most_named, users.size()));
}

} // namespace

void Budget::add(const User& user) {
    auto same = std::ranges::find(users, user.name, &User::name);
    if (same != users.end()) {
        same->amount += user.amount;
    } else if (user.amount > 0) {
        same = users.insert(users.end(), user);
    } else {
        return;
    }
    std::rotate(std::ranges::upper_bound(users.begin(), same, same->amount, std::greater{}, &User::amount), same,
                same + 1);
}

void Budget::add(const std::vector<User>& more) {
    for (const User& user : more) {
        add(user);
    }
}

std::string Budget::figure(std::size_t amount) const {
    constexpr double cycles_per_ms = 33'868.8;
    return kind == Kind::Memory ? fmt::format("{} KiB", kibibytes(amount))
                                : fmt::format("{:.1f} ms", static_cast<double>(amount) / cycles_per_ms);
}

std::string Budget::summary() const {
    const std::string used_text = figure(used());
    return fmt::format("{} of {}", used_text.substr(0, used_text.find(' ')), figure(limit));
}

std::size_t Budget::used() const {
    return std::transform_reduce(users.begin(), users.end(), std::size_t{0}, std::plus{},
                                 std::mem_fn(&User::amount));
}

std::string Budget::largest_users() const {
    std::vector<std::string> largest;
    for (const User& user : users_worth_naming(users)) {
        largest.push_back(fmt::format("{} ({})", user.name, figure(user.amount)));
    }
    return fmt::format("{}", fmt::join(largest, ", "));
}

std::string Budget::complaint() const {
    std::vector<std::string> remedies;
    for (const User& user : users_worth_naming(users)) {
        if (!user.remedy.empty() && std::ranges::count(remedies, user.remedy) == 0) {
            remedies.push_back(user.remedy);
        }
    }
    const std::string excess =
        kind == Kind::Time
            ? fmt::format("the console may slow down: the level's busiest frame is estimated at {}, and has {}",
                          figure(used()), figure(limit))
            : fmt::format("the level needs {} of the console's {}, {} {}", figure(used()), name,
                          used() > limit ? "which has" : "and the pieces do not fit together in its",
                          figure(limit));
    remedies.emplace_back("give the level 'targets: [desktop]'");
    return fmt::format("{}. The largest users are {}; {}", excess, largest_users(), fmt::join(remedies, ", or "));
}

LevelBudgets::LevelBudgets() {
    const auto bytes_of_rect = [](const psx::VramRect& rect) { return vram_bytes({rect.width, rect.height}); };
    vram.add({"the frame buffers", bytes_of_rect(frame_buffers)});
    vram.add({"the ground's surfaces", bytes_of_rect(surfaces_pixels) + bytes_of_rect(surfaces_clut)});
    ram.add({"the BIOS and the stack", console::bios_bytes + console::stack_bytes});
    sound_ram.add({"the sound chip's own buffers", sound_chip_buffer_bytes});
}

} // namespace orrery
