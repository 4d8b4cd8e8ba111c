#include "pipeline/console/level_costs.h"

#include "formats/io/files.h"
#include "formats/platform/process.h"
#include "pipeline/console/frame_estimate.h"
#include "runtime/game/play.h"
#include "runtime/hosts/psx/drawing_space.h"

#include <numeric>

namespace orrery {
namespace {

constexpr const char* fewer_objects = "use fewer objects";
constexpr const char* fewer_triangles = "lower a model's 'triangles' under 'assets'";

/// Packet buffers come in pairs: one is built while the GPU reads the other.
constexpr std::size_t bytes_of_two(std::size_t words) {
    return 2 * sizeof(std::uint32_t) * words;
}

} // namespace

LevelCosts level_costs(const pack::LevelView& level, std::size_t file_bytes, const MeshSize& ground) {
    const console::DrawingSpace space(level, ground.faces, 0);
    const std::size_t gravity_bytes = level.gravity.cells.size_bytes();
    const std::size_t height_bytes = level.heights.size_bytes();
    const std::size_t plant_bytes = level[things::scatter::cell_bits].size_bytes();
    LevelCosts costs{
        .ram = {{"the gravity table", gravity_bytes, "make the level smaller or its planets fewer"},
                {"the heights", height_bytes, "lower a terrain's 'grid'"},
                {"the objects", file_bytes - gravity_bytes - height_bytes - plant_bytes, fewer_objects},
                {"the state of play", 4 * game::Play::memory_words(level), fewer_objects},
                {"the list of shapes to draw", space.shapes * sizeof(game::Shape), fewer_objects},
                {"the terrains' far views", ground.bytes, "use fewer terrains"}},
        .packets = {{"the sprites", bytes_of_two(space.frame_words() - space.ground_words - space.model_words),
                     fewer_objects},
                    {"the ground, sea and sky", bytes_of_two(space.ground_words), "use fewer terrains"},
                    {"the models", bytes_of_two(space.model_words), fewer_triangles},
                    {"the instruments and messages",
                     bytes_of_two(std::reduce(space.layer_words.begin(), space.layer_words.end()))}},
        .frame = estimate_frame(level, ground.faces),
        .frame_limit_cycles = frame_limit_cycles(level)};
    if (plant_bytes > 0) {
        costs.ram.push_back({"the scatters", plant_bytes, "raise a scatter's 'spacing', or make it smaller"});
    }
    return costs;
}

LevelCosts model_costs(const std::map<std::string, MeshSize>& models) {
    LevelCosts costs;
    MeshSize largest;
    for (const auto& [id, size] : models) {
        costs.ram.push_back({"the model " + id, size.bytes, fewer_triangles});
        largest = {.faces = std::max(largest.faces, size.faces),
                   .vertices = std::max(largest.vertices, size.vertices),
                   .posed_vertices = std::max(largest.posed_vertices, size.posed_vertices)};
    }
    costs.ram.push_back({"the corners of a model", bytes_of_two(largest.vertices), fewer_triangles});
    costs.packets.push_back(
        {"the models", bytes_of_two(largest.faces * console::words_per_model_face), fewer_triangles});
    costs.frame.push_back({"the models", model_cycles(largest.faces, largest.posed_vertices), fewer_triangles});
    return costs;
}

std::size_t console_program_bytes() {
    constexpr std::size_t image_size_at = 0x1C;
    constexpr std::size_t variables_size_at = 0x2C;
    Diagnostics reported_by_the_disc_step;
    const Bytes program =
        read_file(sibling_program("orrery-psx.exe"), Reporter(reported_by_the_disc_step, "")).value_or(Bytes());
    if (program.size() < variables_size_at + 4) {
        return std::size_t{512} * 1'024;
    }
    return std::size_t{read_u32(program, image_size_at)} + read_u32(program, variables_size_at);
}

} // namespace orrery
