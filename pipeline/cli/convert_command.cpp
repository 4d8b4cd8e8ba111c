#include "formats/elevation/heightmap.h"
#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/conversions.h"

namespace orrery::cli {
namespace {

struct Conversion {
    decltype(&convert_image_to_tim) convert;
    std::vector<std::string> options; ///< Those that mean something for it.
};

Conversion conversion_for(const std::string& from, const std::string& to) {
    if (is_image_extension(from) && to == ".tim") {
        return {convert_image_to_tim, {"--bpp", "--dither", "--at", "--clut"}};
    }
    if (from == ".tim" && to == ".png") {
        return {convert_tim_to_png, {"--palette"}};
    }
    if (is_heightmap_extension(from) && to == ".tmd") {
        return {convert_heightmap_to_mesh,
                {"--triangles", "--scale", "--size", "--heights", "--width", "--bits", "--byte-order", "--units",
                 "--lit", "--unlit", "--plain"}};
    }
    if (is_heightmap_extension(from) && (to == ".obj" || to == ".glb")) {
        return {convert_heightmap_to_mesh,
                {"--triangles", "--scale", "--size", "--heights", "--width", "--bits", "--byte-order", "--units"}};
    }
    if (is_heightmap_extension(from) && to == ".png") {
        return {convert_heightmap_to_png, {"--width", "--bits", "--byte-order"}};
    }
    throw UsageError(fmt::format("cannot convert '{}' to '{}'; an image converts to .tim, a .tim to .png, and a "
                                 ".png heightmap to .tmd, .obj, .glb or .png",
                                 from, to));
}

void refuse_idle_options(const CLI::App& app, const Conversion& conversion, const ConvertOptions& options) {
    for (const CLI::Option* option : app.parse_order()) {
        const std::string name = option->get_name();
        if (name.starts_with("--") && name != "--json" &&
            std::ranges::find(conversion.options, name) == conversion.options.end()) {
            throw UsageError(fmt::format("{} means nothing when converting {} to {}; leave it out", name,
                                         extension_of(options.input), extension_of(options.output)));
        }
    }
    if (!options.clut_at.empty() && options.bits_per_pixel > 8) {
        throw UsageError("a 16- or 24-bit TIM has no CLUT; leave out --clut");
    }
    std::error_code ignored;
    if (fs::equivalent(options.input, options.output, ignored)) {
        throw UsageError("the output would replace the input; give it another name");
    }
}

void run_convert(const CLI::App& app, const ConvertOptions& options, Outcome& outcome) {
    const Conversion conversion = conversion_for(extension_of(options.input), extension_of(options.output));
    refuse_idle_options(app, conversion, options);
    const Reporter report(outcome.problems, options.input);
    const std::optional<Bytes> input = read_file(options.input, report);
    const std::optional<Converted> converted = input ? conversion.convert(*input, options, report) : std::nullopt;
    const auto write = [&](const Output& file) {
        return write_file(file.path, file.bytes, Reporter(outcome.problems, file.path));
    };
    if (converted && std::ranges::all_of(converted->companions, write) &&
        write_file(options.output, converted->bytes, Reporter(outcome.problems, options.output))) {
        outcome.text = fmt::format("{}: {}\n", options.output, converted->summary);
        outcome.json = converted->facts;
        outcome.json["output"] = options.output;
    }
}

template <typename Number>
CLI::Option* add_pair_option(CLI::App& app, const std::string& name, std::vector<Number>& pair,
                             const std::string& shape, const std::string& help) {
    return app.add_option(name, pair, help)
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->option_text(shape);
}

} // namespace

Action define_convert(CLI::App& app) {
    const auto options = std::make_shared<ConvertOptions>();
    const std::map<std::string, Dither> dithers{
        {"none", Dither::None}, {"ordered", Dither::Ordered}, {"diffusion", Dither::Diffusion}};
    app.add_option("IN", options->input, "An image, a TIM or a heightmap")->required()->type_name("");
    app.add_option("OUT", options->output, "Its extension picks the format: .tim, .png, .tmd, .obj or .glb")
        ->required()
        ->type_name("");

    app.option_defaults()->group("TIM");
    app.add_option("--bpp", options->bits_per_pixel, "Bits a pixel [the least that loses no colour]")
        ->check(CLI::IsMember({4, 8, 16, 24}))
        ->option_text("4|8|16|24");
    app.add_option_function<std::string>(
           "--dither", [options, dithers](const std::string& name) { options->dither = dithers.at(name); },
           "none, ordered or diffusion [none]")
        ->check(CLI::IsMember(dithers))
        ->option_text("KIND");
    add_pair_option(app, "--at", options->pixels_at, "X,Y", "The image's place in VRAM, in halfwords [320,0]")
        ->transform(number_within(-65'536, 65'536));
    add_pair_option(app, "--clut", options->clut_at, "X,Y", "The palette's place [0,480]")
        ->transform(number_within(-65'536, 65'536));
    app.add_option("--palette", options->palette, "Which of several palettes to show [0]")
        ->transform(number_within(0, 65'535))
        ->option_text("N");

    app.option_defaults()->group("Heightmap");
    app.add_option("--triangles", options->triangles, "At most this many [2048 for TMD, or else 524288]")
        ->transform(number_within(2, limits::model_triangles))
        ->option_text("N");
    add_pair_option(app, "--size", options->size_m, "W,H",
                    "Metres from the first sample to the last [the file's own, or 30 a sample]")
        ->transform(number_within(1e-3, 1e8));
    add_pair_option(app, "--heights", options->heights_m, "BLACK,WHITE",
                    "Metres at black and white [a sample's own value]")
        ->transform(number_within(-1e6, 1e6));
    app.add_option("--scale", options->scale, "Units a metre [1; a TMD is fitted to 16 bits]")
        ->transform(number_within(1e-6, 1e6))
        ->option_text("S");
    add_heightmap_options(app, options->heightmap_rule);
    CLI::Option* lit = app.add_flag("--lit", options->is_lit, "A TMD with normals, for the console to light");
    app.add_flag("--unlit")->description("A TMD with the light in its colours [the default]")->excludes(lit);
    app.add_flag("--plain", options->is_plain, "A TMD with colours alone, and no textures in OUT-surfaces.tim");
    app.option_defaults()->group("Options");
    return [&app, options](Outcome& outcome) { run_convert(app, *options, outcome); };
}

} // namespace orrery::cli
