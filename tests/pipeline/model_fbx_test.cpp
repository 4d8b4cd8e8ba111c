#include "tests/pipeline/model_support.h"

namespace orrery::test {

class ModelFbxTest : public QObject {
    Q_OBJECT

    /// A triangle of (0, 0, 0), (1, 0, 0) and (0, 2, 0) in metres, on a model that is the child of another.
    struct Draft {
        std::string parent;
        std::string child;
        std::string objects;
        std::string connections;

        fs::path write(const Scratch& scratch) const {
            return scratch.write("model.fbx", fmt::format(R"(
                GlobalSettings: {{ Properties70: {{ P: "UnitScaleFactor", "double", "", "",100 }} }}
                Objects: {{
                    Geometry: 1, "", "Mesh" {{
                        Vertices: *9 {{ a: 0,0,0,1,0,0,0,2,0 }}
                        PolygonVertexIndex: *3 {{ a: 0,1,-3 }}
                    }}
                    Model: 2, "", "Null" {{ Properties70: {{ {} }} }}
                    Model: 3, "", "Mesh" {{ Properties70: {{ {} }} }}
                    {}
                }}
                Connections: {{ C: "OO",2,0 C: "OO",3,2 C: "OO",1,3 {} }})",
                                                          parent, child, objects, connections));
        }
    };

    static std::string property(std::string_view name, std::string_view values) {
        return fmt::format("P: \"{}\", \"\", \"\", \"\",{}\n", name, values);
    }

    static Model model_of(const Draft& draft) { return import_cleanly(draft.write(Scratch())); }

private Q_SLOTS:
    void each_instance_has_its_own_material() {
        QCOMPARE(vertex_colours(import_cleanly(test_model("cases/instances.fbx"))), (std::set{0xFF0000, 0x0000FF}));
    }

    void what_is_hidden_is_left_out() {
        QVERIFY(has_bounds(import_cleanly(test_model("cases/hidden.fbx")), {0, 0, 0}, {1, 1.8, 0}));
        const Scratch scratch;
        const std::string layer = fmt::format(
            R"(CollectionExclusive: 4, "", "DisplayLayer" {{ Properties70: {{ {} }} }})", property("Show", "0"));
        for (const Draft& draft : {Draft{property("Visibility", "0")}, Draft{.child = property("Show", "0")},
                                   Draft{.objects = layer, .connections = R"(C: "OO",3,4)"}}) {
            VERIFY_CONTAINS(import_problems(draft.write(scratch)), "no geometry");
        }
        QCOMPARE(model_of({property("Visibility", "0"), property("Visibility Inheritance", "0")}).triangle_count(),
                 1U);
    }

    void only_the_finest_level_of_detail_is_read() {
        const Draft draft{.objects =
                              R"(Model: 4, "", "LodGroup" {} Model: 5, "", "Mesh" {} Model: 6, "", "Mesh" {})",
                          .connections = R"(C: "OO",4,0 C: "OO",5,4 C: "OO",6,4 C: "OO",1,5 C: "OO",1,6)"};
        QCOMPARE(model_of(draft).triangle_count(), 2U);
    }

    void pivots_orders_and_geometric_transforms_count() {
        const std::string quarter = property("Lcl Rotation", "0,0,90");
        QVERIFY(has_bounds(model_of({quarter + property("RotationPivot", "1,0,0")}), {-1, -1, 0}, {1, 0, 0}));
        QVERIFY(has_bounds(model_of({property("Lcl Scaling", "3,1,1") + property("ScalingPivot", "1,0,0")}),
                           {-2, 0, 0}, {1, 2, 0}));
        QVERIFY(has_bounds(model_of({quarter + property("PreRotation", "90,0,0")}), {-2, 0, 0}, {0, 0, 1}));
        QVERIFY(has_bounds(model_of({quarter + property("PostRotation", "90,0,0")}), {0, 0, -2}, {0, 1, 0}));
        const std::string two_turns = property("Lcl Rotation", "90,0,90");
        QVERIFY(has_bounds(model_of({two_turns}), {0, 0, 0}, {0, 1, 2}));
        QVERIFY(has_bounds(model_of({two_turns + property("RotationOrder", "5")}), {-2, 0, 0}, {0, 0, 1}));
        const std::string shift = property("GeometricTranslation", "0,0,5");
        QVERIFY(has_bounds(model_of({shift, shift}), {0, 0, 5}, {1, 2, 5}));
    }

    void a_child_takes_its_parents_scale_in_one_of_three_ways() {
        const std::map<std::string, glm::vec3> sizes{{"0", {2, 3, 0}}, {"1", {6, 1, 0}}, {"2", {2, 1, 0}}};
        for (const auto& [way, size] : sizes) {
            const Model model = model_of({property("Lcl Scaling", "3,1,1"),
                                          property("InheritType", way) + property("Lcl Rotation", "0,0,90") +
                                              property("Lcl Translation", "1,0,0")});
            QVERIFY2(has_bounds(model, {3 - size.x, 0, 0}, {3, size.y, 0}), way.c_str());
        }
    }

    void a_blend_shape_passes_through_its_steps() {
        const Draft draft{.objects = R"(
            Deformer: 4, "", "BlendShape" {}
            Deformer: 5, "", "BlendShapeChannel" { DeformPercent: 75 FullWeights: *2 { a: 50,100 } }
            Geometry: 6, "", "Shape" { Indexes: *1 { a: 2 } Vertices: *3 { a: 0,0,1 } }
            Geometry: 7, "", "Shape" { Indexes: *1 { a: 2 } Vertices: *3 { a: 0,0,5 } })",
                          .connections = R"(C: "OO",4,1 C: "OO",5,4 C: "OO",6,5 C: "OO",7,5)"};
        QVERIFY(has_bounds(model_of(draft), {0, 0, 0}, {1, 2, 3}));
    }

    void an_embedded_texture_is_read_from_bytes_or_text() {
        for (const char* name : {"box_orphant_embedded_texture.fbx", "embedded_ascii/box.FBX",
                                 "embedded_ascii/box_embedded_texture_fragmented.fbx"}) {
            QCOMPARE(import_cleanly(assimp_models / "FBX" / name).textures.size(), 1U);
        }
    }

    void what_cannot_be_read_is_named() {
        const Scratch scratch;
        VERIFY_CONTAINS(import_problems(scratch.write("a.fbx", "FBXHeaderExtension: { FBXVersion: 6100 }")),
                        "FBX 6 is too old");
        VERIFY_CONTAINS(import_problems(scratch.write("a.fbx", repeated("A: {", 100'000))), "nested too deeply");
        const Draft curved{.objects = R"(Geometry: 4, "", "NurbsSurface" {})", .connections = R"(C: "OO",4,2)"};
        VERIFY_CONTAINS(import_problems(curved.write(scratch)), "NURBS");
    }
};

ORRERY_TEST(ModelFbxTest)

} // namespace orrery::test

#include "model_fbx_test.moc"
