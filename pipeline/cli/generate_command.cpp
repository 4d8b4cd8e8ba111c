#include "formats/media/png.h"
#include "pipeline/assets/generate/generate.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {
namespace {

struct GenerateOptions {
    std::string output;
    TerrainRecipe recipe;
};

void run_generate(const GenerateOptions& options, Outcome& outcome) {
    if (extension_of(options.output) != ".png") {
        throw UsageError("a generated heightmap is a 16-bit PNG; end its name in .png");
    }
    const Grid<std::uint16_t> samples = generate_terrain(options.recipe);
    if (write_file(options.output, encode_png(samples), Reporter(outcome.problems, options.output))) {
        outcome.text =
            fmt::format("{0}: {1} x {1} samples; place it with size: [{2}, {2}], heights: [{3}, {4}]\n",
                        options.output, samples.width, generated_side_m, generated_black_m, generated_white_m);
        outcome.json = {{"output", options.output},
                        {"width", samples.width},
                        {"height", samples.height},
                        {"size", {generated_side_m, generated_side_m}},
                        {"heights", {generated_black_m, generated_white_m}}};
    }
}

} // namespace

Action define_generate(CLI::App& app) {
    const auto options = std::make_shared<GenerateOptions>();
    TerrainRecipe& recipe = options->recipe;
    const std::vector<std::string> landforms(landform_names.begin(), landform_names.end());
    const auto set_landform = [&recipe](const std::string& name) {
        recipe.landform = static_cast<Landform>(std::ranges::find(landform_names, name) - landform_names.begin());
    };
    app.add_option("OUT", options->output, "The PNG to write")->required()->type_name("");
    app.add_option("--seed", recipe.seed, "The same seed gives the same land [1]")
        ->transform(number_within(0, UINT32_MAX))
        ->option_text("N");
    app.add_option_function<std::string>("--landform", set_landform, "coast, island or mountains [coast]")
        ->check(CLI::IsMember(landforms))
        ->option_text("KIND");
    app.add_option("--samples", recipe.samples, "A side, from 33 to 2049 [513]")
        ->transform(number_within(33, 2'049))
        ->option_text("N");
    app.add_option("--erosion", recipe.erosion, "From 0, which is none, to 1 [0.5]")
        ->transform(number_within(0, 1))
        ->option_text("SHARE");
    return [options](Outcome& outcome) { run_generate(*options, outcome); };
}

} // namespace orrery::cli
