#include "pipeline/console/budget.h"

#include "pipeline/console/vram_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

namespace orrery {

void Budget::add(const User& user) {
    auto same = std::ranges::find(users, user.name, &User::name);
    if (same != users.end()) {
        same->bytes += user.bytes;
    } else if (user.bytes > 0) {
        same = users.insert(users.end(), user);
    } else {
        return;
    }
    std::rotate(std::ranges::upper_bound(users.begin(), same, same->bytes, std::greater{}, &User::bytes), same,
                same + 1);
}

std::size_t Budget::used_bytes() const {
    return std::transform_reduce(users.begin(), users.end(), std::size_t{0}, std::plus{},
                                 std::mem_fn(&User::bytes));
}

std::string Budget::complaint() const {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> largest;
    std::vector<std::string> remedies;
    for (const User& user : std::span(users).first(std::min(most_named, users.size()))) {
        largest.push_back(fmt::format("{} ({} KiB)", user.name, kibibytes(user.bytes)));
        if (!user.remedy.empty() && std::ranges::count(remedies, user.remedy) == 0) {
            remedies.push_back(user.remedy);
        }
    }
    return fmt::format("the level needs {} KiB of the console's {}, {} {} KiB. The largest users are {}; {}{}give "
                       "the level 'targets: [desktop]'",
                       kibibytes(used_bytes()), name,
                       used_bytes() > limit_bytes ? "which has" : "and the pieces do not fit together in its",
                       kibibytes(limit_bytes), fmt::join(largest, ", "), fmt::join(remedies, ", or "),
                       remedies.empty() ? "" : ", or ");
}

LevelBudgets::LevelBudgets() {
    const auto bytes_of_rect = [](const psx::VramRect& rect) { return 2 * Size{rect.width, rect.height}.area(); };
    vram.add({"the frame buffers", bytes_of_rect(frame_buffers)});
    vram.add({"the ground's surfaces", bytes_of_rect(surfaces_pixels) + bytes_of_rect(surfaces_clut)});
    ram.add({"the program", std::size_t{512} * 1'024});
    sound_ram.add({"the sound chip's own buffers", 0x1010});
}

} // namespace orrery
