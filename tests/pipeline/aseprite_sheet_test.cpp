#include "formats/media/image_ops.h"
#include "pipeline/assets/atlas/sprite_files.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// Sheets that are not the whole timeline, frame for frame.
class AsepriteSheetTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// Frames of 2 x 2 px in a row. Each lasts 100 ms more than its place in the sheet.
    static Json sheet_json(const Names& names, const Json& tags) {
        Json sheet{{"meta", {{"app", "aseprite"}, {"image", "hero.png"}, {"frameTags", tags}}}};
        for (std::size_t index = 0; index < names.size(); ++index) {
            sheet["frames"].push_back({{"filename", names[index]},
                                       {"frame", {{"x", 2 * index}, {"y", 0}, {"w", 2}, {"h", 2}}},
                                       {"duration", 100 + index}});
        }
        return sheet;
    }

    static Json tag(const std::string& name, int from, int to, const std::string& direction = "forward") {
        return {{"name", name}, {"from", from}, {"to", to}, {"direction", direction}};
    }

    static Json idle_and_run() { return {tag("idle", 0, 1), tag("run", 3, 5)}; }

    /// `pattern` with each of the words of `parts` in turn.
    static Names named(const std::string& pattern, const QString& parts) {
        Names names;
        for (const QString& part : parts.split(',')) {
            names.push_back(fmt::format(fmt::runtime(pattern), part.toStdString()));
        }
        return names;
    }

    /// Each animation with its frames of the sheet, or the problem.
    static std::string played(const Json& json) {
        Problems problems;
        const std::optional<AsepriteSheet> sheet = read_aseprite_sheet(to_bytes(json.dump()), problems.report);
        Names animations;
        for (const AsepriteSheet::Tag& one : sheet.value_or(AsepriteSheet{}).tags) {
            animations.push_back(fmt::format("{} {}", one.name, fmt::join(one.frames, " ")));
        }
        return fmt::format("{}{}", problems.text(), fmt::join(animations, "; "));
    }

    static std::string played(const std::string& pattern, const QString& parts, const Json& tags = idle_and_run()) {
        return played(sheet_json(named(pattern, parts), tags));
    }

private Q_SLOTS:
    void tags_count_the_timeline_when_empty_frames_are_left_out() {
        QCOMPARE(played("hero {}.aseprite", "0,1,2,3,4,5"), "idle 0 1; run 3 4 5");
        QCOMPARE(played("hero {}.aseprite", "0,1,3,4,5,6"), "idle 0 1; run 2 3 4");
        QCOMPARE(played("hero {}.aseprite", "1,2,3,4,5,6"), "idle 0; run 2 3 4");
        QCOMPARE(played("hero {}.aseprite", "0,1,2,3,5"), "idle 0 1; run 3 4");
        QCOMPARE(played("hero {}.aseprite", "0,1,2,3,4"), "idle 0 1; run 3 4");
        QCOMPARE(played("hero {}.aseprite", "3,4,5"), "run 0 1 2");
        QCOMPARE(played("hero {}.aseprite", "0,2,3,5", Json::array({tag("bob", 0, 5, "pingpong")})),
                 "bob 0 1 2 3 2 1");
    }

    void a_title_may_hold_digits_brackets_or_a_tags_name() {
        for (const char* pattern : {"hero2 {}.ase", "hero (1) {}.aseprite", "run {}.aseprite", "idle_run {}.png"}) {
            QCOMPARE(played(pattern, "0,1,3,4,5"), "idle 0 1; run 2 3 4");
        }
    }

    void a_sheet_of_one_tag_has_only_that() {
        QCOMPARE(played("hero #run {}.aseprite", "0,1,2"), "run 0 1 2");
        QCOMPARE(played("hero #run {}.aseprite", "0,2"), "run 0 1");
        QCOMPARE(played("hero #run {}.aseprite", "3,4,5"), "run 0 1 2");
        QCOMPARE(played("hero #idle {}.aseprite", "0,1"), "idle 0 1");
        QCOMPARE(played("hero{}", "0,1,2"), "run 0 1 2");
        QCOMPARE(played("hero2 #{}.aseprite", "hit", {tag("run", 0, 3), tag("hit", 4, 4)}), "hit 0");
        QCOMPARE(played("hero #run {}.aseprite", "0,1,2", {tag("all", 0, 5), tag("run", 3, 5), tag("step", 4, 5)}),
                 "run 0 1 2; step 1 2");
        VERIFY_CONTAINS(played("hero{}", "0,1", {tag("idle", 0, 1), tag("run", 2, 3)}), "lacks {tag}");
    }

    void split_tags_each_play_their_own_frames() {
        QCOMPARE(played("hero #{}.aseprite", "idle 0,idle 1,run 0,run 1,run 2"), "idle 0 1; run 2 3 4");
        QCOMPARE(played("hero #{}.aseprite", "run 0,run 1,run 2 0,run 2 1", {tag("run", 0, 1), tag("run 2", 1, 2)}),
                 "run 0 1; run 2 2 3");
    }

    void other_formats_of_name_are_understood() {
        for (const auto& [pattern, parts] :
             std::vector<std::pair<const char*, const char*>>{{"{}", "0,1,3,4,5"},
                                                              {"hero_{}.png", "001,002,004,005,006"},
                                                              {"hero_{}", "idle_0,idle_1,run_0,run_1,run_2"},
                                                              {"hero_{}", "idle_0,idle_1,run_3,run_4,run_5"},
                                                              {"{}", "idle1,idle2,run1,run2,run3"},
                                                              {"hero2/{}", "idle,idle,run,run,run"}}) {
            QCOMPARE(played(pattern, parts), "idle 0 1; run 2 3 4");
        }
        for (const char* parts : {",,,,,", "a,b,c,d,e,f", "0-80,1-80,2-90,3-80,4-70,5-80",
                                  "100,101,102,103,104,105", "idle_0,idle_1,_2,run_0,run_1,run_2"}) {
            QCOMPARE(played("{}", parts), "idle 0 1; run 3 4 5");
        }
    }

    void tags_of_several_files_must_say_whose_they_are() {
        const char* const frames = "bat 0,bat 1,owl 0,owl 1";
        QCOMPARE(played("{}.aseprite", frames, {tag("bat_fly", 0, 1), tag("owl_fly", 0, 1)}),
                 "bat_fly 0 1; owl_fly 2 3");
        QCOMPARE(played("{}.aseprite", frames, Json::array()), "");
        VERIFY_CONTAINS(played("{}.aseprite", frames, {tag("fly", 0, 1), tag("hoot", 0, 1)}), "several files");
    }

    void pivots_follow_the_timeline() {
        Json json = sheet_json(named("hero #run {}.aseprite", "0,1,2"), idle_and_run());
        for (const int frame : {0, 4}) {
            json["meta"]["slices"][0]["keys"].push_back(
                {{"frame", frame}, {"bounds", {{"x", 0}, {"y", 0}}}, {"pivot", {{"x", frame}, {"y", 0}}}});
        }
        Problems problems;
        const AsepriteSheet sheet = read_aseprite_sheet(to_bytes(json.dump()), problems.report).value();
        QVERIFY(sheet.frames[0].pivot == glm::dvec2(0, 0) && sheet.frames[1].pivot == glm::dvec2(2, 0));
    }

    void merged_duplicates_keep_their_own_durations() {
        Json json = sheet_json(named("hero {}.aseprite", "0,1,3"), Json::array({tag("run", 1, 3)}));
        json["frames"][2]["frame"] = json["frames"][0]["frame"];
        Problems problems;
        const AsepriteSheet sheet = read_aseprite_sheet(to_bytes(json.dump()), problems.report).value();
        const SpriteSet set =
            read_sprite_file("hero", "", encode_png(noise_image({4, 2}, 0, 1)), &sheet, {}, problems.list).value();
        QVERIFY(set.sprites[2].image == set.sprites[0].image);
        QCOMPARE(set.animations.at(1).steps.at(1).duration_ms, 102);
    }

    void split_layers_play_together_and_each_by_itself() {
        const Scratch scratch;
        Image picture = noise_image({10, 2}, 0, 1);
        picture.at(6, 0) = picture.at(9, 1) = {};
        const fs::path png = scratch.write("hero.png", encode_png(picture));
        run("convert", {png, "-crop", "2x2+2+0", "+repage", "(", png, "-crop", "2x2+6+0", "+repage", ")",
                        "-compose", "lighten", "-composite", "png32:" + scratch.path("both.png").string()});

        for (const Names& names : {named("hero {}.aseprite", "(body) 0,(body) 1,(body) 2,(Layer 1) 1,(Layer 1) 2"),
                                   named("{}", "/body_0,/body_1,/body_2,gear/Layer 1_1,gear/Layer 1_2")}) {
            Json json = sheet_json(names, Json::array({tag("run", 0, 1)}));
            json["meta"]["layers"] = {
                {{"name", "body"}}, {{"name", "gear"}}, {{"name", "Layer 1"}, {"blendMode", "lighten"}}};
            QCOMPARE(played(json), "run 0 5; body/run 0 1; Layer 1/run 7 3; body 0 1 2; Layer 1 7 3 4");

            Problems problems;
            const AsepriteSheet sheet = read_aseprite_sheet(to_bytes(json.dump()), problems.report).value();
            const SpriteSet set = read_sprite_file("hero", "", read_bytes(png), &sheet, {}, problems.list).value();
            QVERIFY(set.sprites.at(5).image == read_image(scratch.path("both.png")));
            QVERIFY(is_wholly_clear(set.sprites.at(7).image));
            QCOMPARE(set.animations[0].steps.size(), 3);
            QCOMPARE(set.animations[0].steps[2].sprite, "hero#6");
        }
    }

    void a_project_bakes_a_sheet_with_split_layers_and_tags() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: Layers\n");
        project.write("sprites/hero.png", encode_png(noise_image({8, 2}, 0, 1)));
        const Names names = named("hero {}.aseprite", "(body) #run 0,(body) #run 1,(hat) #run 0,(hat) #run 1");
        project.write("sprites/hero.json", sheet_json(names, idle_and_run()).dump());
        const Finished bake = run_orrery({"bake", project.path(), "-o", project.path("out")});
        QVERIFY2(bake.exit_code == 0, bake.err.c_str());
        const Json animations = Json::parse(read_text(project.path("out/desktop/sprites.json")))["animations"];
        QCOMPARE(animations["hero/run"], Json({"hero#4", "hero#5"}));
        QCOMPARE(animations["hero/hat/run"], Json({"hero#2", "hero#3"}));
        QVERIFY(!animations.contains("hero/idle"));
    }
};

ORRERY_TEST(AsepriteSheetTest)

} // namespace orrery::test

#include "aseprite_sheet_test.moc"
