#include "formats/merge/matching.h"
#include "pipeline/project/git.h"
#include "tests/support/testing.h"

#include <random>

namespace orrery::test {

/// Random pairs of edits, merged by the driver, by git alone, and by a model that knows which object is which.
class MergePropertyTest : public QObject {
    Q_OBJECT

    struct Planet {
        int key = 0; ///< It gives the place, and never changes.
        std::string id;
        int radius = 10;
        int seed = 0;
        int orbits = -1; ///< A key.
        std::string comment;

        bool operator==(const Planet&) const = default;
    };
    using Planets = std::vector<Planet>;

    static const Planet* find(const Planets& planets, int key) {
        const auto found = std::ranges::find(planets, key, &Planet::key);
        return found != planets.end() ? &*found : nullptr;
    }

    static std::string text_of(const Planets& planets, bool is_flow) {
        std::string text = "format: 1\nkind: orbit\nsize: [900, 900]\nobjects:\n";
        for (const Planet& planet : planets) {
            std::vector<std::string> entries{"id: " + planet.id,
                                             "type: planet",
                                             fmt::format("at: [{}, 5]", planet.key),
                                             fmt::format("radius: {}", planet.radius),
                                             "gravity: 40",
                                             fmt::format("seed: {}", planet.seed)};
            if (planet.orbits >= 0) {
                entries.push_back("orbits: " + find(planets, planet.orbits)->id);
            }
            text += planet.comment.empty() ? "" : fmt::format("  # {}\n", planet.comment);
            text += is_flow ? fmt::format("  - {{{}}}\n", fmt::join(entries, ", "))
                            : fmt::format("  - {}\n", fmt::join(entries, "\n    "));
        }
        return text;
    }

    static void edit(Planets& planets, int fresh_number, std::mt19937& random) {
        const auto any = [&] { return planets.begin() + static_cast<std::ptrdiff_t>(random() % planets.size()); };
        const std::string new_id = fmt::format("new{}", random() % 4);
        const bool is_free = std::ranges::count(planets, new_id, &Planet::id) == 0;
        const auto planet = any();
        Planet before = *planet;
        const auto kind = random() % 8;
        if (kind < 2) {
            (kind == 0 ? planet->radius : planet->seed) = fresh_number;
        } else if (kind == 2) {
            planet->orbits = any()->key;
        } else if (kind == 3) {
            planet->comment = fmt::format("Note {}.", fresh_number);
        } else if (kind == 4 && is_free) {
            planet->id = new_id;
        } else if (kind == 5 && is_free) {
            planets.insert(planet, {.key = fresh_number, .id = new_id, .orbits = before.key});
        } else if (kind == 6) {
            planets.erase(planet);
            planets.insert(any(), std::move(before));
        } else if (kind == 7) {
            planets.erase(planet);
            for (Planet& other : planets) {
                other.orbits = other.orbits == before.key ? -1 : other.orbits;
            }
        }
    }

    /// Nothing if the edits clash.
    static std::optional<Planets> model_merge(const Planets& base, const Planets& ours, const Planets& theirs) {
        Planets merged;
        bool clashes = false;
        for (const Planet& old : base) {
            const Planet* const our = find(ours, old.key);
            const Planet* const their = find(theirs, old.key);
            if (our == nullptr || their == nullptr) {
                clashes = clashes || (our != nullptr && *our != old) || (their != nullptr && *their != old);
                continue;
            }
            const auto field = [&](auto member) {
                clashes = clashes || (our->*member != old.*member && their->*member != old.*member &&
                                      our->*member != their->*member);
                return our->*member != old.*member ? our->*member : their->*member;
            };
            merged.push_back({old.key, field(&Planet::id), field(&Planet::radius), field(&Planet::seed),
                              field(&Planet::orbits), field(&Planet::comment)});
        }
        for (const Planets* side : {&ours, &theirs}) {
            std::ranges::copy_if(*side, std::back_inserter(merged),
                                 [&](const Planet& planet) { return find(base, planet.key) == nullptr; });
        }
        const auto is_whole = [&merged](const Planet& planet) {
            return std::ranges::count(merged, planet.id, &Planet::id) == 1 &&
                   (planet.orbits < 0 || find(merged, planet.orbits) != nullptr);
        };
        return !clashes && std::ranges::all_of(merged, is_whole) ? std::optional(merged) : std::nullopt;
    }

    static bool say_the_same(const std::string& left, const std::string& right) {
        const Problems ignored;
        return files_say_the_same(parse_yaml(left, ignored.report).value().root(),
                                  parse_yaml(right, ignored.report).value().root());
    }

private Q_SLOTS:
    void the_driver_merges_all_that_does_not_clash_and_invents_nothing() {
        const Planets base{{1, "a"}, {2, "b", 10, 0, 1}, {3, "c"}, {4, "d", 10, 0, -1, "Old."},
                           {5, "e"}, {6, "f", 10, 0, 3}, {7, "g"}};
        int conflicts_spared = 0;
        for (std::uint32_t seed = 0; seed < 600; ++seed) {
            std::mt19937 random(seed);
            std::array sides{base, base};
            for (int count = 0; count < 2 + static_cast<int>(seed % 5); ++count) {
                edit(sides[static_cast<std::size_t>(count % 2)], 20 + count, random);
            }
            const bool is_flow = seed % 2 == 0;
            const std::array texts{text_of(base, is_flow), text_of(sides[0], is_flow), text_of(sides[1], is_flow)};
            const Merged by_git = merge_lines_with_git(texts[0], texts[1], texts[2]).value();
            const Merged merged = merge_yaml(texts[0], texts[1], texts[2], Schema::builtin(), merge_lines_with_git);
            const std::string story =
                fmt::format("seed {}\nours:\n{}theirs:\n{}merged:\n{}", seed, texts[1], texts[2], merged.text);

            QVERIFY2(merged.conflicts.empty() == (merged.text.find("<<<<<<<") == std::string::npos), story.c_str());
            if (const std::optional<Planets> right = model_merge(base, sides[0], sides[1])) {
                QVERIFY2(merged.conflicts.empty() && say_the_same(merged.text, text_of(*right, is_flow)),
                         story.c_str());
                for (const Planet& planet : *right) {
                    QVERIFY2(merged.text.find(planet.comment) != std::string::npos, story.c_str());
                }
                conflicts_spared += by_git.conflicts.empty() ? 0 : 1;
            } else if (merged.conflicts.empty()) {
                QVERIFY2(by_git.conflicts.empty() && say_the_same(merged.text, by_git.text), story.c_str());
            }
        }
        QVERIFY(conflicts_spared > 50);
    }
};

ORRERY_TEST(MergePropertyTest)

} // namespace orrery::test

#include "merge_property_test.moc"
