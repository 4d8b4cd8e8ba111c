#pragma once

#include "formats/io/files.h"
#include "formats/pack/level_view.h"
#include "formats/pack/replay.h"

namespace orrery::pack {

/// Reports a fault, naming `noun` as what the file should be. Returns whether there was none.
bool accept(Fault fault, std::string_view noun, const Reporter& report);

/// Warns of a stale replay, and reports a desynced one as an error.
void report_replay_trust(bool is_stale, std::optional<std::uint32_t> desync_tick, const Reporter& report);

/// A pack's bytes with the view that points into them.
template <typename View>
class Loaded {
public:
    static std::optional<Loaded> from_bytes(Bytes bytes, const Reporter& report) {
        Loaded loaded(std::move(bytes));
        const std::string_view noun = std::is_same_v<View, ReplayView> ? "replay" : "baked level";
        return accept(open(loaded.bytes_, loaded.view_), noun, report) ? std::optional(std::move(loaded))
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
using LoadedReplay = Loaded<ReplayView>;

} // namespace orrery::pack
