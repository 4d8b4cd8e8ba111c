#include "formats/io/hash/content_hash.h"
#include "formats/media/linear_light.h"
#include "formats/media/model_files.h"
#include "formats/platform/process.h"
#include "tests/pipeline/model_support.h"
#include "tests/pipeline/projects.h"

#include <future>

namespace orrery::test {

class ModelImportTest : public QObject {
    Q_OBJECT

    static Rgba colour_at_vertex(const Model& model, std::size_t vertex) {
        const Image& image = model.textures.at(0);
        const glm::vec2 uv = glm::fract(model.parts[0].uvs.at(vertex));
        return image.at(uv.x * image.width, uv.y * image.height);
    }

private Q_SLOTS:
    void the_srgb_curve_matches_its_formula() {
        for (int level = 11; level < 256; ++level) {
            VERIFY_NEAR(srgb_byte_to_linear(level), std::pow((level / 255.0 + 0.055) / 1.055, 2.4), 1e-6);
            QCOMPARE(linear_to_srgb_byte(srgb_byte_to_linear(level)), level);
        }
    }

    void a_sparse_accessor_is_applied_with_or_without_a_base() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        const std::size_t indices = draft.add_view<std::uint16_t>({1, 2});
        const std::size_t values = draft.add_view<float>({5, 0, 0, 0, 7, 0});
        draft.json["accessors"][0]["sparse"] = {{"count", 2},
                                                {"indices", {{"bufferView", indices}, {"componentType", 5123}}},
                                                {"values", {{"bufferView", values}}}};
        QCOMPARE(import_cleanly(draft.write(scratch)).bounds().high, glm::vec3(5, 7, 0));
        draft.json["accessors"][0].erase("bufferView");
        QCOMPARE(import_cleanly(draft.write(scratch)).bounds().high, glm::vec3(5, 7, 0));
    }

    void strips_fans_and_mirrored_nodes_keep_their_front() {
        const Scratch scratch;
        const std::map<int, std::vector<float>> squares{{5, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}},
                                                        {6, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}}};
        for (const auto& [mode, positions] : squares) {
            GltfDraft draft;
            draft.add_attribute("POSITION", 3, positions);
            draft.primitive()["mode"] = mode;
            draft.json["nodes"] = Json::parse(R"([{"children": [1], "translation": [0, 0, 3]},
                                                  {"mesh": 0, "scale": [-2, 1, 1]}])");
            const Model model = import_cleanly(draft.write(scratch));
            QCOMPARE(model.bounds().low, glm::vec3(-2, 0, 3));
            VERIFY_NEAR(enclosed_volume(model), 2.0, 1e-6);
            QCOMPARE(model.parts[0].mesh.normals, std::vector(4, glm::vec3(0, 0, 1)));
        }
    }

    void gltf_colours_are_multiplied_as_linear_light() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        draft.add_attribute<std::uint16_t>("COLOR_0", 4, std::vector<std::uint16_t>(12, 32'768));
        draft.primitive()["material"] = 0;
        draft.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {1, 0.5, 0, 1};
        QCOMPARE(import_cleanly(draft.write(scratch)).parts[0].mesh.colours[0], (Rgba{188, 137, 0, 255}));
    }

    void a_gltf_texture_with_an_escaped_name_is_transformed_and_wrapped() {
        const Scratch scratch;
        scratch.write("my paint+.png", encode_png(quartered_image(8)));
        GltfDraft draft = gltf_triangle();
        draft.add_attribute<float>("TEXCOORD_0", 2, {0.1, 0.1, 0.6, 0.1, 0.9, 0.1});
        draft.add_texture("my%20paint+.png");
        draft.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] = {
            {"KHR_texture_transform", {{"scale", {2, 1}}, {"offset", {0, 0.5}}}}};
        draft.json["textures"][0]["sampler"] = 0;
        const Rgba left = Rgba::hex(0x0000FF);
        const Rgba right = Rgba::hex(0xFFFFFF);
        const std::map<int, std::array<Rgba, 3>> by_mode{
            {10'497, {left, left, right}}, {33'071, {left, right, right}}, {33'648, {left, right, left}}};
        for (const auto& [mode, colours] : by_mode) {
            draft.json["samplers"][0]["wrapS"] = mode;
            const Model model = import_cleanly(draft.write(scratch));
            for (std::size_t vertex = 0; vertex < 3; ++vertex) {
                QCOMPARE(colour_at_vertex(model, vertex), colours[vertex]);
            }
        }
    }

    void damaged_gltf_is_an_error() {
        const Scratch scratch;
        GltfDraft draft = gltf_triangle();
        draft.json["accessors"][0]["count"] = 4;
        VERIFY_CONTAINS(import_problems(draft.write(scratch)), "runs past the end");
        draft.json["accessors"][0]["count"] = 2'000'000'000;
        VERIFY_CONTAINS(import_problems(draft.write(scratch)), "limit of 5000000 triangles");
        draft = gltf_triangle();
        draft.json["nodes"][0]["children"] = {0};
        VERIFY_CONTAINS(import_problems(draft.write(scratch)), "its own ancestor");
        const fs::path path = gltf_triangle().write(scratch);
        fs::remove(scratch.path("its data.bin"));
        VERIFY_CONTAINS(import_problems(path), "'its data.bin' is missing");
    }

    void a_texture_is_found_however_the_artist_named_it() {
        const Scratch scratch;
        scratch.write("maps/hull.png", encode_png(quartered_image(4)));
        for (const char* name :
             {"maps\\hull.png", "MAPS/Hull.PNG", "C:\\art\\maps\\hull.png", "/art/maps/hull.png"}) {
            QCOMPARE(import_cleanly(write_textured_obj(scratch, "a.obj", name)).textures.at(0), quartered_image(4));
        }
    }

    void a_missing_texture_is_a_warning_and_is_listed_as_tried() {
        const Scratch scratch;
        Problems problems;
        const ImportedModel imported =
            import_model(write_textured_obj(scratch, "a.obj", "gone.png"), scratch.path(), problems.report);
        QVERIFY(imported.model && imported.model->textures.empty());
        VERIFY_CONTAINS(problems.text(), "warning: the texture 'gone.png'");
        QCOMPARE(imported.files_tried, (std::vector{scratch.path("gone.png"), scratch.path("paint.mtl"),
                                                    scratch.path("textures/gone.png")}));
    }

    void each_file_is_reported_with_the_hash_of_what_was_read() {
        const Scratch scratch;
        scratch.write("textures/hull.png", encode_png(quartered_image(4)));
        Problems problems;
        const ImportedModel imported =
            import_model(write_textured_obj(scratch, "a.obj", "hull.png"), scratch.path(), problems.report);
        std::map<fs::path, std::string> expected{{scratch.path("hull.png"), ""}};
        for (const fs::path& path : files_under(scratch.path())) {
            expected[path] = content_hash(read_bytes(path));
        }
        QVERIFY(imported.hashes == expected);
    }

    void a_file_that_is_saved_during_a_bake_does_not_poison_the_cache() {
        // The importer's stand-in saves a file just after the real one has ended, the first time.
        for (const std::string save : {"echo 'newmtl skin' > wedge.mtl", "/bin/cp other.png skin.png",
                                       "/bin/cp other.png textures/skin.png; /bin/rm skin.png"}) {
            const Scratch programs;
            const Scratch project;
            fill(project);
            add_wedge_model(project);
            project.write("models/other.png", encode_png(quartered_image(4)));
            fs::create_directory(project.path("models/textures"));
            fs::copy_file(sibling_program("orrery"), programs.path("orrery"));
            const std::string script =
                fmt::format("#!/bin/sh\n'{0}' \"$@\"\ncd '{1}'\n[ -e '{2}' ] && exit\n: > '{2}'\n{3}\n",
                            sibling_program(importer_name).string(), project.path("models").string(),
                            programs.path("saved").string(), save);
            fs::permissions(programs.write(importer_name, script), fs::perms::owner_all);
            const auto baked = [&] {
                const Finished bake = run(programs.path("orrery"), {"bake", project.path()});
                return bake.exit_code == 0 ? tree_of(project.path("baked")) : Tree();
            };
            baked();
            QVERIFY(fs::exists(programs.path("saved")));
            const Tree from_cache = baked();
            fs::remove_all(project.path(".orrery"));
            QVERIFY2(!from_cache.empty() && from_cache == baked(), save.c_str());
        }
    }

    void a_texture_that_turns_up_in_a_better_place_is_baked() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        fs::create_directory(project.path("models/textures"));
        fs::rename(project.path("models/skin.png"), project.path("models/textures/skin.png"));
        QCOMPARE(bake_with(project).exit_code, 0);
        for (const auto& [name, side_px] : {std::pair("models/SKIN.png", 2), {"models/skin.png", 4}}) {
            const Tree before = tree_of(project.path("baked"));
            project.write(name, encode_png(quartered_image(side_px)));
            QCOMPARE(bake_with(project).exit_code, 0);
            QVERIFY2(tree_of(project.path("baked")) != before, name);
        }
    }

    void a_texture_past_the_limit_for_images_is_shrunk() {
        const Scratch scratch;
        scratch.write("wide.png", encode_png(Image({10'240, 20}, Rgba::hex(0x123456))));
        QCOMPARE(import_cleanly(write_textured_obj(scratch, "a.obj", "wide.png")).textures.at(0),
                 Image({1'024, 2}, Rgba::hex(0x123456)));
    }

    void a_path_reaches_the_importer_byte_for_byte() {
        const Scratch scratch;
        for (const std::string folder : {"caf\xE9", "café", "100%41 + \"more\""}) {
            const fs::path path = scratch.write(folder + "/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
            Problems problems;
            const ImportedModel imported = import_model(path, scratch.path(folder), problems.report);
            QVERIFY2(imported.model && imported.hashes.contains(path), problems.text().c_str());
        }
    }

    void nothing_outside_the_root_is_read() {
        const Scratch scratch;
        const fs::path root = scratch.path("project");
        const fs::path outside = scratch.write("outside.png", encode_png(quartered_image(4)));
        fs::create_directory(root);
        fs::create_symlink(outside, root / "link.png");
        for (const std::string& name : {std::string("../outside.png"), std::string("link.png"), outside.string()}) {
            const fs::path path = write_textured_obj(scratch, "project/a.obj", name);
            QCOMPARE(import_cleanly(path).textures.size(), 1U);
            const std::string problems = import_problems(path, root);
            VERIFY_CONTAINS(problems, "is left out");
            QVERIFY(problems.find(scratch.path().string()) == std::string::npos);
        }
        fs::create_symlink(write_textured_obj(scratch, "b.obj", "outside.png"), root / "b.obj");
        VERIFY_CONTAINS(import_problems(root / "b.obj", root), "outside the project");
    }

    void the_limits_of_time_and_memory_are_errors() {
        const fs::path path = assimp_models / "IFC/AC14-FZK-Haus.ifc";
        using namespace std::chrono_literals;
        VERIFY_CONTAINS(import_problems(path, {}, {.time = 1ms, .time_per_mebibyte = 0ms}), "limit of 0.001 s");
#ifndef __SANITIZE_ADDRESS__
        VERIFY_CONTAINS(import_problems(path, {}, {.memory_bytes = limits::mebibyte}), "limit of 1 MiB");
#endif
    }

    void a_missing_or_crashing_importer_is_an_error_on_that_file() {
        const Scratch scratch;
        fs::copy_file(sibling_program("orrery"), scratch.path("orrery"));
        const std::vector<std::string> arguments{"info", scratch.write("a.obj", "")};
        VERIFY_CONTAINS(run(scratch.path("orrery"), arguments).err,
                        "cannot start orrery-import: No such file or directory;");
        fs::permissions(scratch.write("orrery-import", "#!/bin/sh\nprintf half\nkill -KILL $$\n"),
                        fs::perms::owner_all);
        const Finished crashed = run(scratch.path("orrery"), arguments);
        QCOMPARE(crashed.exit_code, 1);
        VERIFY_CONTAINS(crashed.err, "a.obj: error: the importer crashed");
        QVERIFY(run("ldd", {sibling_program("orrery")}).out.find("assimp") == std::string::npos);
    }

    void threads_get_the_same_model_and_its_bytes_are_checked() {
        const auto import_spider = [] { return serialise_model(import_cleanly(assimp_models / "OBJ/spider.obj")); };
        std::future<Bytes> other = std::async(std::launch::async, import_spider);
        const Bytes bytes = import_spider();
        QVERIFY(bytes == other.get());
        QVERIFY(serialise_model(deserialise_model(bytes).value()) == bytes);
        for (const std::size_t size : {std::size_t{0}, std::size_t{9}, bytes.size() - 1}) {
            QVERIFY(!deserialise_model(ByteView(bytes).first(size)));
        }
    }
};

ORRERY_TEST(ModelImportTest)

} // namespace orrery::test

#include "model_import_test.moc"
