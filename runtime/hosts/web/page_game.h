#pragma once

#include "runtime/player/player.h"

#include <set>

/// The player in a web page. The page has the clock, the devices and the downloads, and puts the game's files into
/// a folder in memory as they arrive.
namespace orrery::web {

struct PageSettings {
    std::string game_folder;
    std::string user_folder; ///< The page stores what is written here.
    std::string level;
    std::string replay; ///< A path, or empty.
    std::string language;
    std::string tester;
    gl::Quality quality = gl::Quality::High;
    std::uint32_t seed = 0;
    double held_tick = -1; ///< If not negative, the run goes to this tick at once, and stays there.
};

/// What the game wants of the page at the moment.
struct PageStatus {
    double heavy_rumble = 0; ///< From 0 to 1.
    double light_rumble = 0;
    bool is_fullscreen = false;
    bool takes_text = false;
    bool is_waiting = false; ///< For a download.
    std::string result;      ///< As JSON, once a replay has ended.
    std::string error;       ///< The first since the last call.
};

class PageGame {
public:
    /// `fetch` starts to download a file by its path in the bake, and is called until the file is there.
    PageGame(PageSettings settings, std::function<void(const std::string& path)> fetch);
    PageGame(const PageGame&) = delete;

    /// If not, `take_status` has the reason, and nothing else may be called.
    bool has_started() const { return player_ != nullptr; }
    player::Player& player() { return *player_; }

    /// The game stands still while a picture that it has tried to draw is on its way.
    void advance(double elapsed_ms);
    void draw(int width_px, int height_px);

    /// The next samples, left then right. They last until the next call.
    std::span<const float> mix(std::size_t frames);

    /// Call when the context is lost. The next `draw` makes everything again.
    void forget_graphics() { renderer_.reset(); }

    PageStatus take_status();

private:
    bool has_arrived(const std::string& path) const;
    player::Options options() const;
    gl::SpriteSheets sprite_sheets();
    void run_to_held_tick();

    PageSettings settings_;
    std::function<void(const std::string&)> fetch_;
    Diagnostics problems_;
    std::unique_ptr<player::Player> player_;
    std::optional<player::FrameRenderer> renderer_;
    std::set<std::string> awaited_pages_;
    std::vector<float> samples_;
    std::string result_;
};

} // namespace orrery::web
