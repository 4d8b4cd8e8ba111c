#include "pipeline/assets/model/weld/weld.h"
#include "tests/pipeline/model_support.h"

namespace orrery::test {

class ModelExportsTest : public QObject {
    Q_OBJECT

    /// From the JSON that tests/models/make_models.py saves.
    static Model as_blender_shows(const fs::path& path) {
        std::vector<Corner> corners;
        for (const Json& triangle : Json::parse(read_text(path))) {
            for (const Json& corner : triangle) {
                const auto at = corner["at"].get<std::array<float, 3>>();
                const auto uv = corner["uv"].get<std::array<float, 2>>();
                const auto colour = corner["colour"].get<std::array<std::uint8_t, 3>>();
                corners.push_back(
                    {{at[0], at[1], at[2]}, {}, {uv[0], uv[1]}, {colour[0], colour[1], colour[2], 255}});
            }
        }
        Model model{.parts = {{.texture = 0}}};
        set_triangles(model.parts[0], corners);
        return model;
    }

    static std::vector<Corner> corners_of(const Model& model) {
        std::vector<Corner> corners;
        for (const ModelPart& part : model.parts) {
            for (std::uint32_t vertex = 0; vertex < part.mesh.positions_m.size(); ++vertex) {
                corners.push_back(corner_of(part, vertex));
            }
        }
        return corners;
    }

    /// The first corner of `model` that `other` lacks, if any.
    static std::string stray_corner(const Model& model, const Model& other) {
        const auto channels = [](Rgba colour) { return glm::vec3(colour.r, colour.g, colour.b); };
        const std::vector<Corner> others = corners_of(other);
        for (const Corner& corner : corners_of(model)) {
            const auto is_alike = [&](const Corner& second) {
                return is_near(corner.position_m, second.position_m) &&
                       glm::distance(corner.uv, second.uv) < 0.002F &&
                       glm::distance(channels(corner.colour), channels(second.colour)) < 3;
            };
            if (std::ranges::none_of(others, is_alike)) {
                return fmt::format("at {} {} {}, UV {} {}, colour {} {} {}", corner.position_m.x,
                                   corner.position_m.y, corner.position_m.z, corner.uv.x, corner.uv.y,
                                   corner.colour.r, corner.colour.g, corner.colour.b);
            }
        }
        return "";
    }

private Q_SLOTS:
    void one_scene_gives_one_model_data() {
        QTest::addColumn<QString>("name");
        for (const fs::path& path : files_under(test_model(""))) {
            if (is_model_extension(extension_of(path)) && path.parent_path().filename() == "models") {
                QTest::newRow(path.filename().c_str()) << QString(path.filename().c_str());
            }
        }
    }

    void one_scene_gives_one_model() {
        QFETCH(QString, name);
        const QString scene = name.section('.', 0, 0);
        const Model expected = as_blender_shows(test_model(scene.toStdString() + ".json"));
        const Model model = import_cleanly(test_model(name.toStdString()));
        QCOMPARE(model.triangle_count(), expected.triangle_count());
        QCOMPARE(stray_corner(model, expected), "");
        QCOMPARE(stray_corner(expected, model), "");
        VERIFY_NEAR(surface_area(model), surface_area(expected), 0.002);
        VERIFY_NEAR(enclosed_volume(model), enclosed_volume(expected), 0.001);
        QCOMPARE(model.textures, std::vector(scene == "textured" || scene == "tiled" ? 1 : 0, quartered_image(2)));
    }

    void a_file_that_is_cut_short_is_called_damaged() {
        const Scratch scratch;
        for (const char* name : {"posed.fbx", "posed.draco.glb", "cases/hidden.fbx", "cases/millimetres.3mf"}) {
            const std::string whole = read_text(test_model(name));
            VERIFY_CONTAINS(import_problems(scratch.write(name, whole.substr(0, whole.size() / 2))), "is damaged");
        }
    }

    void assimps_test_models_import_unless_they_are_damaged_or_have_no_faces() {
        const std::set<std::string> damaged{
            "AllIndicesOutOfRange.gltf",   "BoxTextured-glTF-Binary/BoxTextured.glb",
            "BoxWithInfinites.glb",        "MissingBin/BoxTextured.gltf",
            "RecursiveNodes.gltf",         "box_UTF16BE.obj",
            "library_animation_clips.dae", "sceneWrongType.gltf",
            "transparentTest.fbx"};
        std::size_t imported = 0;
        for (const char* folder : {"3MF", "AMF", "ASE", "Collada", "FBX", "OBJ", "X3D", "glTF", "glTF2"}) {
            for (const fs::path& path : files_under(assimp_models / folder)) {
                Problems problems;
                if (!is_model_extension(extension_of(path))) {
                    continue;
                }
                if (import_model(path, std::nullopt, problems.report).model) {
                    ++imported;
                } else if (std::ranges::none_of(damaged, [&](auto& end) { return path.string().ends_with(end); })) {
                    VERIFY_CONTAINS(path.string() + problems.text(), "has no geometry");
                }
            }
        }
        QVERIFY(imported >= 125);
    }
};

ORRERY_TEST(ModelExportsTest)

} // namespace orrery::test

#include "model_exports_test.moc"
