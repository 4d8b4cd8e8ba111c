#include "formats/platform/process.h"
#include "tests/pipeline/projects.h"

#include <fstream>
#include <random>

namespace orrery::test {

/// A checkout with a project in `my game/`, and a build of it that bakes into `build/baked`.
class BuiltCheckout {
public:
    BuiltCheckout(const std::string& system, const fs::path& name) : system_(system), name_(name) {
        write("my game/orrery.yaml", "format: 1\nname: A\npsx: {engine: own}");
        write("my game/levels/a.yaml", playable());
        write(
            "my game/models/plate.obj",
            "mtllib plate.mtl\nusemtl skin\nv 0 0 2\nv 2 0 -2\nv -2 1 -2\nvt 0 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3\n");
        write("my game/models/plate.mtl", "newmtl skin\nmap_Kd ../art/skins/plate.png\n");
        const std::string command = fmt::format("'{}' bake 'my game' -q --target psx -o build/baked --cache "
                                                "build/cache --stamp build/stamp --depfile build/d",
                                                sibling_program("orrery").string());
        write("Makefile", fmt::format("build/stamp:\n\t{}\n-include build/d\n", command));
        write("build.ninja",
              fmt::format("rule bake\n  command = {}\n  depfile = build/d\nbuild build/stamp: bake\n", command));
    }

    fs::path path(const fs::path& relative = "") const { return scratch_.path(name_ / relative); }

    template <typename Content>
    void write(const fs::path& relative, const Content& content) const {
        scratch_.write(name_ / relative, content);
    }

    Finished configure(std::string_view languages, std::string_view lines) const {
        write("CMakeLists.txt",
              fmt::format("cmake_minimum_required(VERSION 3.16)\nproject(G {})\ninclude(\"{}\")\n{}\n", languages,
                          (source_folder() / "cmake/OrreryBake.cmake").string(), lines));
        return run("cmake", {"-G", system_, "-S", path(), "-B", path("build"),
                             "-DORRERY_COMMAND=" + sibling_program("orrery").string()});
    }

    bool uses_cmake() const { return system_ != "make" && system_ != "ninja"; }

    /// How many bakes it took.
    qsizetype build() const {
        const Finished built =
            uses_cmake() ? run("cmake", {"--build", path("build")}) : run(system_, {"-C", path()});
        if (built.exit_code != 0) {
            qWarning("%s%s", built.out.c_str(), built.err.c_str());
            return -1;
        }
        return QString::fromStdString(built.out).count("Baked ");
    }

    bool is_as_a_clean_bake() const {
        const Scratch clean;
        run_orrery({"bake", path("my game"), "--target", "psx", "-o", clean.path("out"), "--cache",
                    scratch_.path("another cache")});
        return tree_of(clean.path("out")) == tree_of(path("build/baked"));
    }

private:
    Scratch scratch_;
    std::string system_; ///< A program, or one of CMake's generators.
    fs::path name_;
};

class BuildSystemTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(const BuiltCheckout&, std::mt19937&)>;

    static Bytes random_picture(std::mt19937& random) {
        return encode_png(Image({4, 4}, Rgba::hex(random() % 0x1000000)));
    }

    template <typename List>
    static auto one_of(const List& list, std::mt19937& random) {
        return list[random() % list.size()];
    }

    static fs::path random_sprite(std::mt19937& random) {
        static const std::array names{"plain", "#1",  "$cash", "it's",  "r&d",
                                      "a=b",   "50%", "a (1)", "x;y|z", "c:d/é"};
        return fmt::format("my game/sprites/{}.png", one_of(names, random));
    }

    static std::vector<Change> changes() {
        const auto on_a_sprite = [](auto change) -> Change {
            return [change](const BuiltCheckout& checkout, std::mt19937& random) {
                checkout.write(random_sprite(random), random_picture(random));
                checkout.build();
                const fs::path sprite = one_of(files_under(checkout.path("my game/sprites")), random);
                change(sprite, checkout, random);
            };
        };
        return {
            on_a_sprite([](auto& sprite, auto&, auto&) { fs::remove(sprite); }),
            on_a_sprite([](auto& sprite, auto&, auto& random) {
                fs::rename(sprite, sprite.parent_path() / fmt::format("moved{}x.png", random()));
            }),
            on_a_sprite([](auto& sprite, auto&, auto& random) {
                std::ofstream(sprite, std::ios::binary) << as_text(random_picture(random)); // In place.
            }),
            on_a_sprite([](auto& sprite, auto& checkout, auto& random) {
                checkout.write("old.png", random_picture(random));
                fs::last_write_time(checkout.path("old.png"), fs::last_write_time(sprite) - std::chrono::hours(9));
                fs::rename(checkout.path("old.png"), sprite);
            }),
            [](auto& checkout, auto& random) { checkout.write(random_sprite(random), random_picture(random)); },
            [](auto& checkout, auto&) { fs::remove_all(checkout.path("my game/sprites")); },
            [](auto& checkout, auto& random) {
                checkout.write("my game/art/skins/plate.png", random_picture(random));
            },
            [](auto& checkout, auto&) { fs::remove_all(checkout.path("my game/art")); },
            [](auto& checkout, auto& random) {
                checkout.write(fmt::format("my game/levels/{}.yaml", random() % 2 == 0 ? "a" : "b"),
                               playable(fmt::format("{{id: x, type: beacon, at: [50, {}]}}", random() % 500)));
            },
            [](auto& checkout, auto&) { fs::remove_all(checkout.path("build/baked")); },
            [](auto& checkout, auto& random) {
                fs::remove(one_of(files_under(checkout.path("build/baked")), random));
            },
        };
    }

    static void add_systems() {
        QTest::addColumn<std::string>("system");
        QTest::addColumn<std::string>("folder");
        QTest::newRow("Make") << std::string("make") << std::string("os=linux");
        QTest::newRow("Ninja") << std::string("ninja") << std::string("feature%2Fx");
        QTest::newRow("CMake and Ninja") << std::string("Ninja") << std::string("os=linux & more");
        QTest::newRow("CMake and Make") << std::string("Unix Makefiles") << std::string("os=linux");
    }

    static void set_up(const BuiltCheckout& checkout) {
        if (checkout.uses_cmake()) {
            QCOMPARE(checkout.configure("NONE", R"(orrery_bake(data PROJECT "my game" TARGET psx ALL))").exit_code,
                     0);
        }
    }

private Q_SLOTS:
    void one_build_is_as_a_clean_one_and_a_second_does_nothing_data() { add_systems(); }
    void one_build_is_as_a_clean_one_and_a_second_does_nothing() {
        QFETCH(const std::string, system);
        QFETCH(const std::string, folder);
        const BuiltCheckout checkout(system, folder);
        set_up(checkout);
        QCOMPARE(checkout.build(), 1);

        std::mt19937 random(system.size());
        std::vector<std::size_t> order(2 * changes().size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, random);
        for (const std::size_t index : order) {
            const std::string which = fmt::format("after change {}", index % changes().size());
            changes()[index % changes().size()](checkout, random);
            QVERIFY2(checkout.build() >= 0 && checkout.is_as_a_clean_bake(), which.c_str());
            QVERIFY2(checkout.build() == 0, which.c_str());
        }
    }

    /// Its two reports are pipes, which hold the bake after its last step while a source is saved.
    void a_source_that_is_saved_during_the_bake_is_baked_next_time_data() { add_systems(); }
    void a_source_that_is_saved_during_the_bake_is_baked_next_time() {
        QFETCH(const std::string, system);
        QFETCH(const std::string, folder);
        const BuiltCheckout checkout(system, folder);
        const Scratch tools;
        const fs::path saver =
            tools.write("orrery", fmt::format(R"(#!/bin/sh
[ -e '{0}/saved' ] && exec '{1}' "$@"
mkfifo '{0}/one' '{0}/two'
(cat '{0}/one' && sh '{0}/save' && cat '{0}/two' && rm '{0}/one' '{0}/two') >/dev/null &
touch '{0}/saved' && exec '{1}' "$@" --junit '{0}/one' --report '{0}/two'
)",
                                              tools.path().string(), sibling_program("orrery").string()));
        fs::permissions(saver, fs::perms::owner_all);
        set_up(checkout);
        for (const char* file : {"Makefile", "build.ninja"}) {
            checkout.write(file, QString::fromStdString(read_text(checkout.path(file)))
                                     .replace(sibling_program("orrery").c_str(), saver.c_str())
                                     .toStdString());
        }
        if (checkout.uses_cmake()) {
            run("cmake", {"-DORRERY_COMMAND=" + saver.string(), checkout.path("build")});
        }
        const std::string game = checkout.path("my game");
        for (const char* save : {"sed -i s/9,/19,/ levels/a.yaml", "echo 'par_time: 9' >>levels/a.yaml",
                                 "cp levels/a.yaml levels/b.yaml", "rm levels/b.yaml"}) {
            tools.write("save", fmt::format("cd '{}' && {}", game, save));
            fs::remove(tools.path("saved"));
            checkout.write("my game/orrery.yaml", read_text(checkout.path("my game/orrery.yaml")) + "\n");
            QCOMPARE(checkout.build(), 1);
            QVERIFY2(!checkout.is_as_a_clean_bake(), save);
            QCOMPARE(checkout.build(), 1);
            QVERIFY2(checkout.is_as_a_clean_bake(), save);
            QCOMPARE(checkout.build(), 0);
        }
    }

    void a_program_is_built_against_the_new_header_data() {
        QTest::addColumn<std::string>("system");
        QTest::newRow("Ninja") << std::string("Ninja");
        QTest::newRow("Make") << std::string("Unix Makefiles");
    }
    void a_program_is_built_against_the_new_header() {
        QFETCH(const std::string, system);
        const BuiltCheckout checkout(system, "checkout");
        checkout.write("main.c", "#include \"orrery.h\"\nint main(void) { return ORRERY_NUM_LEVELS; }\n");
        QCOMPARE(checkout
                     .configure("C", R"(orrery_bake(data PROJECT "my game" TARGET psx JSON_LEVELS)
                                        add_executable(game main.c)
                                        add_dependencies(game data)
                                        target_include_directories(game PRIVATE "${CMAKE_BINARY_DIR}/baked/psx"))")
                     .exit_code,
                 0);
        QCOMPARE(checkout.build(), 1);
        QCOMPARE(run(checkout.path("build/game"), {}).exit_code, 1);
        QVERIFY(fs::exists(checkout.path("build/baked/psx/levels/a.json")));

        checkout.write("my game/levels/b.yaml", playable());
        QCOMPARE(checkout.build(), 1);
        QCOMPARE(run(checkout.path("build/game"), {}).exit_code, 2);

        const fs::file_time_type linked = fs::last_write_time(checkout.path("build/game"));
        checkout.write("my game/orrery.yaml", read_text(checkout.path("my game/orrery.yaml")) + "\n");
        QCOMPARE(checkout.build(), 1);
        QVERIFY(fs::last_write_time(checkout.path("build/game")) == linked);
    }

    void make_in_the_project_follows_a_manifest_a_lock_and_a_copied_checkout() {
        const Scratch scratch;
        scratch.write("a=b/orrery.yaml", "format: 1\nname: A\npsx: {engine: own}");
        scratch.write("a=b/levels/a.yaml", playable());
        scratch.write(
            "a=b/Makefile",
            fmt::format("levels: baked/psx/manifest.json\n.PHONY: levels\nbaked/psx/manifest.json:\n\t'{0}' "
                        "bake . -q --pin --depfile d\n$(CURDIR)/stamp:\n\t'{0}' bake . -q --stamp $@ "
                        "--depfile e\nwhole: $(CURDIR)/stamp\n-include d e\n",
                        sibling_program("orrery").string()));
        const auto bakes = [&](const std::string& folder, const std::string& goal = "levels") {
            const Finished made = run("make", {"-C", scratch.path(folder), goal});
            return made.exit_code == 0 && made.err.empty() ? QString::fromStdString(made.out).count("Baked ") : -1;
        };
        for (const char* goal : {"levels", "whole"}) {
            QCOMPARE(bakes("a=b", goal), 1);
            QCOMPARE(bakes("a=b", goal), 0);
            std::ofstream(scratch.path("a=b/levels/a.yaml"), std::ios::app) << '\n';
            QCOMPARE(bakes("a=b", goal), 1);
        }
        bakes("a=b");
        run("cp", {"-a", scratch.path("a=b"), scratch.path("copy")});
        QCOMPARE(bakes("copy"), 0);
        std::ofstream(scratch.path("copy/levels/a.yaml"), std::ios::app) << '\n';
        QCOMPARE(bakes("copy"), 1);
    }
};

ORRERY_TEST(BuildSystemTest)

} // namespace orrery::test

#include "build_system_test.moc"
