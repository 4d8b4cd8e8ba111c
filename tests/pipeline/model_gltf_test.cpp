#include "tests/pipeline/model_support.h"

namespace orrery::test {

class ModelGltfTest : public QObject {
    Q_OBJECT

    /// Gives its accessor, which no attribute then has.
    static Json add_loose_accessor(GltfDraft& draft, int components, const std::vector<float>& numbers) {
        draft.add_attribute("loose", components, numbers);
        draft.primitive()["attributes"].erase("loose");
        return draft.json["accessors"].size() - 1;
    }

private Q_SLOTS:
    void a_skinned_mesh_is_posed_by_its_joints_and_not_by_its_node() {
        QVERIFY(has_bounds(import_cleanly(test_model("cases/rigged.gltf")), {-0.5, 0, 0}, {0.5, 1.8, 0}));
    }

    void every_set_of_weights_counts_and_a_joint_may_lie_outside_the_scene() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        for (const int set : {0, 1}) {
            draft.add_attribute(fmt::format("JOINTS_{}", set), 4, std::vector<std::uint16_t>(12, set));
            draft.json["accessors"].back()["normalized"] = false;
            draft.add_attribute(fmt::format("WEIGHTS_{}", set), 4, std::vector<float>(12, 0.125));
        }
        draft.json["skins"][0]["joints"] = {1, 2};
        draft.json["nodes"] = Json::parse(R"([{"mesh": 0, "skin": 0, "scale": [9, 9, 9]},
                                              {"translation": [4, 0, 0], "children": [2]}, {"translation": [0, 0, 6]}])");
        QVERIFY(has_bounds(import_cleanly(draft.write(scratch)), {4, 0, 3}, {5, 1, 3}));
        draft.json["skins"][0]["joints"] = {1};
        VERIFY_CONTAINS(import_problems(draft.write(scratch)), "joint 1 does not exist");
    }

    void a_nodes_morph_weights_override_its_meshs() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        const Json offsets = add_loose_accessor(draft, 3, {0, 0, 4, 0, 0, 4, 0, 0, 4});
        draft.primitive()["targets"][0]["POSITION"] = offsets;
        draft.json["meshes"][0]["weights"] = {0.25};
        draft.json["nodes"] = Json::parse(R"([{"mesh": 0, "children": [1]}, {"mesh": 0, "weights": [0.5]}])");
        QVERIFY(has_bounds(import_cleanly(draft.write(scratch)), {0, 0, 1}, {1, 1, 2}));
    }

    void instances_are_placed_within_their_node() {
        const Model three = import_cleanly(test_model("cases/instanced.gltf"));
        QCOMPARE(three.triangle_count(), 3U);
        QVERIFY(has_bounds(three, {9.5, 0, 0}, {30.5, 1.8, 0}));

        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        const Json attributes{{"ROTATION", add_loose_accessor(draft, 4, {0, 0, 0, 1, 0, 0, 1, 0})},
                              {"SCALE", add_loose_accessor(draft, 3, {1, 1, 1, 2, 3, 1})}};
        draft.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = attributes;
        draft.json["nodes"][0]["translation"] = {10, 0, 0};
        QVERIFY(has_bounds(import_cleanly(draft.write(scratch)), {8, -3, 0}, {11, 1, 0}));
    }

    void a_hidden_node_hides_its_children() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        draft.json["nodes"] = Json::parse(R"([{"mesh": 0, "children": [1]},
            {"mesh": 0, "children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}}, {"mesh": 0}])");
        QCOMPARE(import_cleanly(draft.write(scratch)).triangle_count(), 1U);
    }

    void indices_may_be_sparse_with_no_base() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        const std::size_t view = draft.add_view<std::uint16_t>({1, 2});
        const Json sparse{{"count", 2},
                          {"indices", {{"bufferView", view}, {"componentType", 5123}}},
                          {"values", {{"bufferView", view}}}};
        draft.json["accessors"].push_back(
            {{"componentType", 5123}, {"type", "SCALAR"}, {"count", 3}, {"sparse", sparse}});
        draft.primitive()["indices"] = 1;
        VERIFY_NEAR(surface_area(import_cleanly(draft.write(scratch))), 0.5, 1e-6);
    }

    void a_webp_texture_is_read_from_its_extension() {
        const Scratch scratch;
        const fs::path png = scratch.write("a.png", encode_png(quartered_image(4)));
        QCOMPARE(run("convert", {png, "-define", "webp:lossless=true", scratch.path("a.webp")}).exit_code, 0);
        GltfDraft draft = gltf_triangle();
        draft.add_attribute<float>("TEXCOORD_0", 2, {0, 0, 1, 0, 0, 1});
        draft.add_texture("data:image/webp;base64," + run("base64", {"--wrap=0", scratch.path("a.webp")}).out);
        draft.json["textures"][0] = {{"extensions", {{"EXT_texture_webp", {{"source", 0}}}}}};
        draft.json["extensionsRequired"] = {"EXT_texture_webp"};
        QCOMPARE(import_cleanly(draft.write(scratch)).textures.at(0), quartered_image(4));
    }

    void a_required_extension_that_is_not_read_is_an_error() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        draft.json["extensionsUsed"] = {"KHR_texture_basisu"};
        QCOMPARE(import_problems(draft.write(scratch)), "");
        draft.json["extensionsRequired"] = {"KHR_texture_basisu"};
        VERIFY_CONTAINS(import_problems(draft.write(scratch)),
                        "error: the model requires the glTF extension KHR_texture_basisu");
    }

    void damaged_compressed_data_is_named() {
        const Scratch scratch;
        const std::string draco = read_text(test_model("tiled.draco.glb"));
        VERIFY_CONTAINS(import_problems(scratch.write("a.glb", with_replaced(draco, "DRACO", "DRACK"))),
                        "Draco data");
        const std::string meshopt = read_text(test_model("posed.meshopt.glb"));
        VERIFY_CONTAINS(import_problems(scratch.write("a.glb", with_replaced(meshopt, "ATTRIBUTES", "TRIANGLES "))),
                        "meshopt data");
    }
};

ORRERY_TEST(ModelGltfTest)

} // namespace orrery::test

#include "model_gltf_test.moc"
