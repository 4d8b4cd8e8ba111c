#pragma once

#include "formats/io/files.h"
#include "formats/pack/level_data.h"
#include "formats/pack/model_data.h"
#include "formats/pack/replay.h"
#include "formats/pack/sprite_table.h"

namespace orrery::pack {

struct LevelView; // In runtime/sim/level_view.h.

/// Reports a fault, naming `noun` as what the file should be. Returns whether there was none.
bool accept(Fault fault, std::string_view noun, const Reporter& report);

/// Warns of a stale replay, and reports a desynced one as an error.
void report_replay_trust(bool is_stale, std::optional<std::uint32_t> desync_tick, const Reporter& report);

template <typename View>
inline constexpr std::string_view noun_for_view = "baked file";
template <>
inline constexpr std::string_view noun_for_view<LevelView> = "baked level";
template <>
inline constexpr std::string_view noun_for_view<ReplayView> = "replay";

/// A pack's bytes with the view that points into them.
template <typename View>
class Loaded {
public:
    static std::optional<Loaded> from_bytes(Bytes bytes, const Reporter& report) {
        Loaded loaded(std::move(bytes));
        return accept(open(loaded.bytes_, loaded.view_), noun_for_view<View>, report)
                   ? std::optional(std::move(loaded))
                   : std::nullopt;
    }

    static std::optional<Loaded> from_file(const fs::path& path, const Reporter& report) {
        std::optional<Bytes> bytes = read_file(path, report);
        return bytes ? from_bytes(std::move(*bytes), report) : std::nullopt;
    }

    Loaded(Loaded&&) noexcept = default;
    Loaded& operator=(Loaded&&) noexcept = default;

    const View& operator*() const { return view_; }
    const View* operator->() const { return &view_; }

private:
    explicit Loaded(Bytes bytes) : bytes_(std::move(bytes)) {}

    Bytes bytes_;
    View view_;
};

using LoadedLevel = Loaded<LevelView>;
using LoadedModel = Loaded<ModelView>;
using LoadedSprites = Loaded<SpriteTable>;
using LoadedReplay = Loaded<ReplayView>;

} // namespace orrery::pack
