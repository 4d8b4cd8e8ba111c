#include "formats/media/audio_stream.h"
#include "runtime/game/builtin_sounds.h"
#include "runtime/game/soundscape.h"
#include "runtime/player/mixer.h"
#include "tests/support/flying.h"

#include <set>

namespace orrery::test {

class RuntimeSoundTest : public QObject {
    Q_OBJECT

    using Kind = game::SoundEvent::Kind;
    using Sounds = std::vector<game::SoundEvent>;

    static constexpr std::uint32_t steady = name_hash("deep/steady");

    static std::string open_space() { return orbit_level("{id: s, type: start, at: [500, 1000], heading: 90}"); }

    static Sounds listen(game::Soundscape& soundscape, const sim::World& world) {
        game::SoundList list;
        soundscape.tick(world, list);
        return {list.events().begin(), list.events().end()};
    }

    /// How often each built-in sound is listed, by its id less `builtin/`.
    static std::map<std::string, int> tally(Flight& flight, pack::Input input, int ticks) {
        game::Soundscape soundscape;
        std::map<std::string, int> counts;
        for (int tick = 0; tick < ticks; ++tick) {
            flight.hold(input, 1);
            for (const game::SoundEvent& event : listen(soundscape, flight.simulation().world())) {
                ++counts[name_of_sound(event.sound)];
            }
        }
        return counts;
    }

    static std::string name_of_sound(std::uint32_t sound) {
        const auto* const id = std::ranges::find(builtin::all_sounds, sound, name_hash);
        return id == builtin::all_sounds.end() ? "" : std::string(id->substr(id->find('/') + 1));
    }

    static Sounds sounds_of(Flight& flight, sim::Event::Kind kind, const std::vector<Point>& offsets) {
        sim::World world = flight.simulation().world();
        for (const Point offset : offsets) {
            world.announce(kind, world.craft().at + offset);
        }
        game::Soundscape soundscape;
        Sounds sounds = listen(soundscape, world);
        std::erase_if(sounds, [](const game::SoundEvent& event) { return event.kind != Kind::Effect; });
        return sounds;
    }

    /// With half a second of a constant 0.25, and two seconds of 440 Hz at 22,050 Hz.
    static player::Mixer mixer_in(const Scratch& folder) {
        folder.write("sounds/deep/steady.wav", encode_wav({44'100, 1, std::vector(22'050, 0.25F)}));
        std::vector<float> tone(44'100);
        for (std::size_t frame = 0; frame < tone.size(); ++frame) {
            tone[frame] = 0.5 * std::sin(2 * M_PI * 440 * frame / 22'050);
        }
        VorbisWriter writer(22'050, 1);
        writer.write(tone);
        folder.write("music/tone.ogg", writer.finish());
        return player::Mixer(folder.path());
    }

    /// The left side.
    static std::vector<float> render(player::Mixer& mixer, double seconds) {
        std::vector<float> stereo(2 * std::lround(seconds * player::mix_rate_hz));
        mixer.render(stereo);
        std::vector<float> left(stereo.size() / 2);
        for (std::size_t frame = 0; frame < left.size(); ++frame) {
            left[frame] = stereo[2 * frame];
        }
        return left;
    }

private Q_SLOTS:
    void each_event_has_a_built_in_sound_of_its_own() {
        using Event = sim::Event::Kind;
        Flight flight(open_space());
        std::set<std::string> names{""};
        for (int kind = 0; kind <= static_cast<int>(Event::Gust); ++kind) {
            if (Event(kind) != Event::Cue && Event(kind) != Event::CraftLost) {
                QVERIFY(names.insert(name_of_sound(sounds_of(flight, Event(kind), {{}}).at(0).sound)).second);
            }
        }
        using namespace game::menu_sound;
        for (const std::uint32_t sound : {move, choose, refuse, count, bonus, perfect, purchase}) {
            QVERIFY(names.insert(name_of_sound(sound)).second);
        }
    }

    void distance_sets_the_volume_and_the_side_sets_the_pan() {
        const auto east = [](int distance) { return Point{Length::whole(distance)}; };
        constexpr auto blast = sim::Event::Kind::EnemyDestroyed;
        Flight orbit(open_space());
        const Sounds nearest = sounds_of(orbit, blast, {east(900), east(-150), east(600)});
        QCOMPARE(nearest.size(), 1U);
        QVERIFY(nearest[0].volume == 255 && nearest[0].pan < 0);
        const game::SoundEvent distant = sounds_of(orbit, blast, {east(900)}).at(0);
        QVERIFY(distant.volume < 100 && distant.pan > 100);
        QVERIFY(sounds_of(orbit, blast, {east(2'000)}).empty());

        Flight southward(surface_level("{id: s, type: start, at: [9000, 9000], altitude: 900, heading: 180}"));
        QVERIFY(sounds_of(southward, blast, {east(2'000)}).at(0).pan < -100);
    }

    void thrust_lasts_as_long_as_the_fuel_and_each_warning_comes_once() {
        Flight flight(open_space(), "ship: {thrust: 1, fuel: 10}");
        auto counts = tally(flight, {.thrust = pack::Input::full}, 3'600);
        VERIFY_NEAR(counts["thrust"], 600, 2);
        QCOMPARE(counts["voice/fuel_low"], 1);
        QCOMPARE(counts["voice/out_of_fuel"], 1);
    }

    void a_dive_is_warned_of_and_its_end_is_heard_once() {
        Flight flight(surface_level("{id: s, type: start, at: [9000, 9000], altitude: 400}"));
        QVERIFY(!tally(flight, {}, 120).contains("voice/pull_up"));
        flight.state().craft.flight.climb = Angle::degrees(-20);
        auto counts = tally(flight, {}, 3'600);
        QVERIFY(counts["engine"] > 0 && counts["engine"] < 3'000 && counts["voice/pull_up"] > 0);
        QCOMPARE(counts["craft_lost"], 1);
        QCOMPARE(counts["voice/mission_failed"], 1);
    }

    void the_announcer_takes_turns_by_urgency_and_drops_what_has_passed() {
        game::Announcer announcer;
        announcer.mention(game::Phrase::GoalOpen);
        std::vector<std::string> said;
        for (int tick = 0; tick < 900; ++tick) {
            announcer.watch(game::Phrase::ShieldsLow, tick % 2 == 0);
            announcer.watch(game::Phrase::Stall, tick > 10 && tick < 50);
            game::SoundList list;
            announcer.tick(list);
            for (const game::SoundEvent& event : list.events()) {
                said.push_back(fmt::format("{} {}", tick, name_of_sound(event.sound)));
            }
        }
        QCOMPARE(said, (std::vector<std::string>{"0 voice/shields_low", "100 voice/goal_open"}));
    }

    void effects_are_panned_and_never_clip() {
        const Scratch folder;
        player::Mixer mixer = mixer_in(folder);
        mixer.set_volumes({10, 10, 10});
        mixer.play(Sounds{{.sound = steady, .pan = 127}, {.sound = name_hash("missing")}});
        QCOMPARE(std::ranges::max(render(mixer, 0.6)), 0.0F);
        mixer.play(Sounds{{steady}});
        QCOMPARE(render(mixer, 0.6)[0], 0.25F);
        mixer.play(Sounds(200, {steady}));
        VERIFY_NEAR(std::ranges::max(render(mixer, 0.6)), 0.98, 0.01);
    }

    void a_loop_fades_in_goes_round_and_fades_out() {
        const Scratch folder;
        player::Mixer mixer = mixer_in(folder);
        mixer.set_volumes({10, 10, 10});
        float last = 0;
        for (int tick = 0; tick < 100; ++tick) {
            mixer.play(tick < 90 ? Sounds{{steady, Kind::Loop}} : Sounds{});
            for (const float sample : render(mixer, 1.0 / 60)) {
                VERIFY_NEAR(sample, last, 0.001);
                last = sample;
            }
            QVERIFY(tick != 89 || last == 0.25F);
        }
        QCOMPARE(last, 0.0F);
    }

    void voices_take_turns_and_duck_the_music() {
        const Scratch folder;
        player::Mixer mixer = mixer_in(folder);
        mixer.set_volumes({10, 10, 10});
        mixer.play_track("tone");
        mixer.play(Sounds(2, {steady, Kind::Voice}));
        render(mixer, 0.7);
        const auto [low, high] = std::ranges::minmax(render(mixer, 0.2));
        VERIFY_NEAR((high + low) / 2, 0.25, 0.01);
        QVERIFY(high - low < 0.4);
        render(mixer, 0.5);
        VERIFY_NEAR(std::ranges::max(render(mixer, 0.2)), 0.5, 0.03);
    }

    void a_track_keeps_its_pitch_and_ends_once() {
        const Scratch folder;
        player::Mixer mixer = mixer_in(folder);
        mixer.play_track("tone");
        render(mixer, 0.9);
        const std::vector<float> second = render(mixer, 1);
        int cycles = 0;
        for (std::size_t frame = 1; frame < second.size(); ++frame) {
            cycles += second[frame - 1] < 0 && second[frame] >= 0 ? 1 : 0;
        }
        VERIFY_NEAR(cycles, 440, 1);
        QVERIFY(!mixer.take_track_end());
        render(mixer, 0.2);
        QVERIFY(mixer.take_track_end() && !mixer.take_track_end());

        mixer.play_track("tone");
        mixer.play_track("");
        render(mixer, 3);
        QVERIFY(!mixer.take_track_end());
        folder.write("music/damaged.ogg", "OggS and no more");
        for (const char* const id : {"damaged", "missing"}) {
            mixer.play_track(id);
            QVERIFY(mixer.take_track_end() && !mixer.take_track_end());
        }
    }

    void a_track_of_any_rate_keeps_its_length_its_wave_and_its_sides() {
        constexpr double pitch_hz = 440;
        const Scratch folder;
        for (const int rate_hz : {8'000, 22'050, 44'100, 48'000, 96'000}) {
            for (const int channels : {1, 2}) {
                const auto wave = [channels](double seconds, int side) {
                    return (channels == 2 && side == 1 ? -0.25 : 0.5) * std::sin(2 * M_PI * pitch_hz * seconds);
                };
                std::vector<float> source(rate_hz * channels);
                for (int index = 0; index < std::ssize(source); ++index) {
                    const int frame = index / channels;
                    source[index] = wave(1.0 * frame / rate_hz, index % channels);
                }
                VorbisWriter writer(rate_hz, channels);
                writer.write(source);
                const auto music = player::MusicStream::open(folder.write("track.ogg", writer.finish()));

                std::vector<float> heard(4 * player::mix_rate_hz);
                VERIFY_NEAR(static_cast<int>(music->read(heard) / 2), player::mix_rate_hz, 10);
                double worst = 0;
                for (int frame = 4'000; frame < 40'000; ++frame) {
                    for (const int side : {0, 1}) {
                        const double wanted = wave(1.0 * frame / player::mix_rate_hz, side);
                        worst = std::max(worst, std::abs(heard[2 * frame + side] - wanted));
                    }
                }
                VERIFY_NEAR(worst, 0, 0.04); // Vorbis is lossy.
            }
        }
    }
};

ORRERY_TEST(RuntimeSoundTest)

} // namespace orrery::test

#include "sound_test.moc"
