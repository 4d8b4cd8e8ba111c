#include "runtime/hosts/psx/program/machine.h"

#include "formats/base/checksum.h"
#include "runtime/game/presentation.h"

#include <utility>

namespace orrery::console {
namespace {

constexpr std::uint32_t most_ticks_a_frame = 6;

DrawingSpace drawing_space_of(const pack::LevelView& level, ByteView mesh_file, const pack::GameView& game) {
    const pack::Reader meshes(mesh_file, pack::console_meshes_file);
    std::uint32_t most_faces = 0;
    for (const pack::ModelMesh& model : meshes[pack::mesh_section::models]) {
        most_faces = std::max(most_faces, model.key != 0 ? model.face_count : 0);
    }
    return {level, meshes[pack::mesh_section::ground_faces].size(), most_faces, !game.rewordings.empty()};
}

} // namespace

template <typename View>
View Machine::read_pack(pack::Extent extent) {
    View view;
    const ByteView bytes = disc_.read(extent, arena_);
    disc_.end_reading(); // Checking it takes longer than the drive waits.
    if (pack::open(bytes, view) != pack::Fault::None) {
        fault("a file on the disc is damaged");
    }
    return view;
}

Machine::Machine()
    : setup_(*disc_.index().single(pack::console_section::setup)),
      gpu_(setup_.is_pal != 0),
      game_(read_pack<pack::GameView>(setup_.game)),
      sprites_(read_pack<pack::SpriteTable>(setup_.sprites)),
      replay_(setup_.replay.bytes > 0 ? std::optional(read_pack<pack::ReplayView>(setup_.replay)) : std::nullopt),
      display_(gpu_, sprites_, pictures_),
      card_(game_.title, {setup_.product_code.data(), setup_.product_code.size()}) {
    disc_.end_reading();
    sprites_.hints = arena_.take<std::uint16_t>(sprite_hint_count);
    std::ranges::fill(sprites_.hints, 0);
    pictures_.load(disc_.index()[pack::console_section::loads].front());
    disc_.end_reading();
    disc_.set_prompt(*this);
    level_mark_ = arena_.mark();
    display_.set_aside({}, arena_);

    const std::optional<pack::SavedGame> saved = setup_.only_level == pack::no_level ? card_.load() : std::nullopt;
    shell_.emplace(game_, sprites_, static_cast<shell::Host&>(*this),
                   shell::Setup{.only_level = setup_.only_level,
                                .is_replay = replay_.has_value(),
                                .is_console = true,
                                .can_quit = false,
                                .seed = Gpu::scanlines(),
                                .saved = saved ? &*saved : nullptr,
                                .save_trouble = card_.trouble().in(game_.words_in(0))});
}

const pack::ConsoleLoadList* Machine::find_level(pack::LevelKey level) const {
    const std::span<const pack::ConsoleLoadList> loads = disc_.index()[pack::console_section::loads];
    const auto found = std::ranges::find(loads, level, &pack::ConsoleLoadList::key);
    return found != loads.end() && found->level.bytes > 0 ? &*found : nullptr;
}

std::string_view Machine::level_name(pack::LevelKey level) {
    return has_level(level) ? disc_.index().text(find_level(level)->name) : std::string_view();
}

void Machine::show_notice(const game::Text& text) {
    display_.show_notice(text.in(shell_ ? shell_->words() : game_.words_in(0)));
    has_stalled_ = true;
}

bool Machine::start_run(pack::LevelKey level, const pack::Progress& progress) {
    const pack::ConsoleLoadList* const wanted = find_level(level);
    if (wanted == nullptr) {
        return false;
    }
    if (std::exchange(loaded_, wanted) != wanted) {
        show_notice("Loading");
        arena_.release_to(level_mark_);
        pictures_.load(*wanted);
        const ByteView bytes = disc_.read(wanted->level, arena_);
        meshes_ = disc_.read(wanted->meshes, arena_);
        disc_.end_reading();
        if (pack::open(bytes, level_) != pack::Fault::None) {
            fault("the level is damaged");
        }
        display_.set_aside(drawing_space_of(level_, meshes_, game_), arena_);
        run_mark_ = arena_.mark();
    }
    arena_.release_to(run_mark_);
    play_.emplace(level_,
                  replay_ ? replay_->header.start
                          : pack::StartConditions{.loadout = progress.loadout, .variables = progress.variables},
                  arena_.take<std::uint32_t>(game::Play::memory_words(level_)));
    world_.reset();
    if (!game::presentation_of(level_).is_flat) {
        world_.emplace(play_->simulation().world(), meshes_, display_.flat(), arena_);
    }
    display_.forget_layers();
    has_stalled_ = true;
    return true;
}

bool Machine::is_run_over() const {
    return play_->simulation().is_over() || (replay_ && play_->simulation().state().tick >= replay_->inputs.size());
}

void Machine::tick_run(pack::Input input) {
    if (!replay_ || play_->simulation().is_over()) {
        play_->tick(input);
    } else if (!is_run_over()) {
        play_->tick(replay_->inputs[play_->simulation().state().tick]);
    }
}

std::string_view Machine::save(const pack::SavedGame& game) {
    has_stalled_ = true;
    return setup_.only_level != pack::no_level || card_.save(game)
               ? std::string_view()
               : card_.trouble().in(game_.words_in(game.options.language));
}

void Machine::play_track(std::string_view id) {
    const auto track =
        std::ranges::find(game_.tracks, id, [this](const pack::Track& each) { return game_.text_of(each.id); });
    disc_.play_track(track != game_.tracks.end() && !replay_
                         ? std::optional<std::uint32_t>(track - game_.tracks.begin())
                         : std::nullopt);
}

std::uint32_t Machine::ticks_due() {
    const std::uint16_t now = Gpu::scanlines();
    const auto scanlines = static_cast<std::uint16_t>(now - std::exchange(last_scanlines_, now));
    if (has_stalled_) {
        pad_.set_up_again();
    }
    const std::uint32_t frames = std::exchange(has_stalled_, false)
                                     ? 1
                                     : (scanlines + gpu_.scanlines_per_frame() / 2) / gpu_.scanlines_per_frame();
    owed_ += frames * sim::ticks_per_second;
    const std::uint32_t ticks = owed_ / gpu_.frames_per_second();
    owed_ %= gpu_.frames_per_second();
    return std::min(ticks, most_ticks_a_frame);
}

void Machine::tick(std::uint32_t count) {
    const pack::LevelKind kind = shell_->shows_level() ? level_.rules->kind : pack::LevelKind::Orbit;
    shell::Input input =
        pad_.read(shell_->options().bindings[static_cast<std::size_t>(shell::Device::Pad)], kind, shell_->rumble());
    input.has_track_ended = disc_.update_music();
    game::SoundList sounds;
    for (; count > 0; --count) {
        shell_->tick(input);
        input.new_key.reset();
        input.has_track_ended = false;
        for (const game::SoundEvent& event : shell_->sounds()) {
            if (count == 1 || event.kind != game::SoundEvent::Kind::Loop) {
                sounds.add(event);
            }
        }
    }
    sound_.play(sounds.events(), shell_->volumes());
}

/// The time left in this frame, less a margin for what is new in it.
std::int32_t Machine::scanlines_left() const {
    const auto whole = static_cast<std::int32_t>(gpu_.scanlines_per_frame()) * (world_ ? 2 : 1);
    return whole - whole / 5 - static_cast<std::uint16_t>(Gpu::scanlines() - last_scanlines_);
}

void Machine::advance_forecast() {
    constexpr std::uint16_t most_scanlines = 14;
    const std::uint16_t start = Gpu::scanlines();
    while (play_->advance_forecast() && static_cast<std::uint16_t>(Gpu::scanlines() - start) < most_scanlines) {
    }
}

void Machine::draw() {
    const bool shows_level = shell_->shows_level();
    if (std::exchange(did_show_level_, shows_level) != shows_level && shows_level) {
        pictures_.load(*loaded_); // The previous screen may have evicted some pictures.
        has_stalled_ = true;
    }
    if (shows_level && !display_.has_overdue_layer()) { // Such a layer needs the forecast's time.
        advance_forecast();
    }
    display_.build(*shell_, shows_level ? &*play_ : nullptr, shows_level && world_ ? &*world_ : nullptr,
                   scanlines_left());
    if (!shows_level && pictures_.load_missing()) {
        display_.build(*shell_, nullptr, nullptr, 0);
        has_stalled_ = true;
    }
    disc_.end_reading();
}

void Machine::report_replay() {
    const sim::Simulation& simulation = play_->simulation();
    const auto field = [](std::string_view name, std::uint32_t value, std::uint32_t base = 10) {
        print(name);
        print_number(value, base, base == 16 ? 8 : 1);
    };
    field("\nORRERY DONE outcome=", static_cast<std::uint32_t>(simulation.state().outcome));
    field(" ticks=", simulation.state().tick);
    field(" hash=", simulation.hash(), 16);
    field(" worst_frame_cycles=", frame_stats_.worst_scanlines * Gpu::cycles_per_scanline);
    field(" worst_frame_tick=", frame_stats_.worst_tick);
    field(" mean_frame_cycles=",
          frame_stats_.total_scanlines / std::max(1U, frame_stats_.count) * Gpu::cycles_per_scanline);
    field(" most_packet_bytes=", frame_stats_.most_packet_bytes);
    field(" refused_packets=", Packets::refusals);
    field(" ram_bytes=", arena_.ram_in_use_bytes());
    print("\n");
    while (true) {
        tick(1);
        draw();
        display_.present();
    }
}

void Machine::run() {
    while (!replay_ || !is_run_over()) {
        const std::uint16_t start = Gpu::scanlines();
        const std::uint32_t due = ticks_due();
        // A replay is measured at the rate that its kind of level is meant to hold.
        tick(replay_ ? game::presentation_of(level_).console_ticks_a_frame : due);
        draw();
        Gpu::wait();
        if (const auto scanlines = static_cast<std::uint16_t>(Gpu::scanlines() - start); replay_ && !has_stalled_) {
            ++frame_stats_.count;
            frame_stats_.total_scanlines += scanlines;
            frame_stats_.worst_tick = scanlines > frame_stats_.worst_scanlines ? play_->simulation().state().tick
                                                                               : frame_stats_.worst_tick;
            frame_stats_.worst_scanlines = std::max<std::uint32_t>(frame_stats_.worst_scanlines, scanlines);
            frame_stats_.most_packet_bytes =
                std::max<std::uint32_t>(frame_stats_.most_packet_bytes, display_.packet_bytes());
        }
        display_.present();
    }
    report_replay();
}

extern "C" void run_program() {
    static constinit std::optional<Machine> machine;
    interrupt_mask.write(0);
    machine.emplace().run();
}

} // namespace orrery::console
