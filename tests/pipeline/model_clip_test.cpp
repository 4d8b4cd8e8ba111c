#include "formats/psx/tod.h"
#include "tests/pipeline/model_support.h"
#include "tests/pipeline/own_engine.h"

namespace orrery::test {

class ModelClipTest : public OwnEngineTools {
    Q_OBJECT

    /// A triangle that stands still, and a child 2 m up whose key frames `numbers` are at 0 s and 1 s.
    static GltfDraft windmill(const std::string& path, const std::vector<float>& numbers,
                              const std::string& interpolation = "LINEAR") {
        GltfDraft draft = gltf_triangle();
        draft.json["nodes"] =
            Json::parse(R"([{"mesh": 0, "children": [1]}, {"mesh": 0, "translation": [0, 2, 0]}])");
        draft.add_attribute<float>("key", 1, {0, 1});
        draft.json["accessors"].back()["type"] = "SCALAR";
        draft.add_attribute("key", path == "rotation" ? 4 : 3, numbers);
        draft.primitive()["attributes"].erase("key");
        draft.json["animations"][0] = {
            {"name", "turn"},
            {"samplers", {{{"input", 1}, {"output", 2}, {"interpolation", interpolation}}}},
            {"channels", {{{"sampler", 0}, {"target", {{"node", 1}, {"path", path}}}}}}};
        return draft;
    }

    static GltfDraft quarter_turn() {
        return windmill("rotation", {0, 0, 0, 1, 0, 0, std::sqrt(0.5F), std::sqrt(0.5F)});
    }

    /// Where the child's corner that rests at 1, 2, 0 is in a frame.
    static glm::vec3 tip_at(GltfDraft draft, std::size_t frame) {
        const Scratch scratch;
        const Model model = import_cleanly(draft.write(scratch));
        return model.clips.at(0).poses.at(frame * model.node_count + 1) * glm::vec4(1, 2, 0, 1);
    }

    static void add_to(const Scratch& project, GltfDraft draft) {
        const Scratch folder;
        draft.write(folder);
        fs::copy(folder.path(), project.path("models"));
    }

private Q_SLOTS:
    void each_interpolation_follows_its_formula() {
        QVERIFY(is_near(tip_at(quarter_turn(), 20), {std::sqrt(0.75), 2.5, 0}));
        QVERIFY(is_near(tip_at(windmill("translation", {0, 2, 0, 4, 2, 0}, "STEP"), 59), {1, 2, 0}));
        QVERIFY(is_near(tip_at(windmill("scale", {1, 1, 1, 3, 1, 1}), 30), {2, 2, 0}));
        // Half way along a Hermite spline: the mean of the ends, and an eighth of the tangents' difference.
        QVERIFY(is_near(
            tip_at(windmill("translation", {0, 0, 0, 0, 2, 0, 0, 0, 8, 0, 0, 0, 4, 2, 0, 0, 0, 0}, "CUBICSPLINE"),
                   30),
            {3, 2, 1}));
    }

    void a_channel_that_moves_no_node_is_passed_over() {
        GltfDraft draft = quarter_turn();
        draft.json["animations"][0]["channels"].push_back({{"sampler", 0}, {"target", {{"path", "pointer"}}}});
        QVERIFY(is_near(tip_at(draft, 60), {0, 3, 0}));
    }

    void a_tod_moves_the_objects_of_its_tmd() {
        const Scratch project;
        configure(project, "  units_per_metre: 1000");
        add_to(project, quarter_turn());
        QCOMPARE(export_all(project).err, "");
        QCOMPARE(loads_of(project)["common"]["tods"], Json({"models/model.clip-0.tod"}));
        const psx::Tmd tmd = tmd_of(project, "models/model.tmd");
        const psx::Tod tod = psx::read_tod(read_bytes(project.path("baked/psx/models/model.clip-0.tod"))).value();
        QCOMPARE(tod.objects, tmd.size());
        const psx::TodMatrix& pose = tod.matrices.at(20 / tod.ticks_per_frame * tod.objects + 1);
        const psx::TmdVector tip = std::ranges::max(tmd.at(1).vertices, {}, &psx::TmdVector::x);
        const auto moved = [&](int row) {
            return (pose.turn[3 * row] * tip.x + pose.turn[3 * row + 1] * tip.y + pose.turn[3 * row + 2] * tip.z) /
                       4'096 +
                   pose.shift[row];
        };
        VERIFY_NEAR(moved(0), 866, 3);
        VERIFY_NEAR(moved(1), -2'500, 3);

        configure(project, "", "assets: [{match: models/model, clip: trun}]");
        VERIFY_CONTAINS(export_all(project).err, "'turn'");
        configure(project, "", "assets: [{match: models/model, clip: none}]");
        QCOMPARE(export_all(project).err, "");
        QCOMPARE(tmd_of(project, "models/model.tmd").size(), 1U);
    }

    void glass_is_semi_transparent_on_the_console() {
        const Scratch project;
        configure(project, "");
        project.write("models/pane.mtl", "newmtl glass\nKd 0 0 1\nd 0.5\nnewmtl wood\nKd 1 0 0\n");
        project.write(
            "models/pane.obj",
            "mtllib pane.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nusemtl glass\nf 1 2 3\nusemtl wood\nf 2 4 3\n");
        QCOMPARE(export_all(project).err, "");
        const psx::TmdObject pane = tmd_of(project, "models/pane.tmd").at(0);
        QCOMPARE(pane.primitives.size(), 2U);
        for (const psx::TmdPrimitive& face : pane.primitives) {
            QCOMPARE((face.mode & psx::tmd_mode::blended) != 0, face.corners[0].colour[2] > 0);
        }
    }
};

ORRERY_TEST(ModelClipTest)

} // namespace orrery::test

#include "model_clip_test.moc"
