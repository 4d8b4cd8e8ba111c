#include "formats/elevation/heightmap.h"
#include "formats/io/text.h"
#include "formats/psx/adpcm.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/conversions.h"
#include "pipeline/cli/side_files.h"
#include "pipeline/project/source_file.h"

namespace orrery::cli {
namespace {

/// `.raw` also names a text format of triangles, which no heightmap's bytes look like.
bool is_raw_model(ByteView input) {
    const std::string_view text = as_text(input);
    const auto is_text = [](char letter) {
        return (letter >= ' ' && letter <= '~') || (letter >= '\t' && letter <= '\r');
    };
    return std::ranges::all_of(text, is_text) && text.find('\n') != std::string_view::npos &&
           text.find('.') != std::string_view::npos;
}

Conversion conversion_for(const std::string& from, const std::string& to) {
    for (const auto find :
         {find_tim_conversion, find_heightmap_conversion, find_sound_conversion, find_model_conversion}) {
        if (const std::optional<Conversion> conversion = find(from, to)) {
            return *conversion;
        }
    }
    throw UsageError(
        fmt::format("cannot convert '{}' to '{}'; images convert to and from .tim, models to and from "
                    ".tmd, sounds to and from .vag and .vab, and a heightmap to .tmd, .obj, .glb or .png",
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
}

/// Writes all of the files, or none if any may not be replaced.
bool write_converted(const Converted& converted, const ConvertOptions& options, Diagnostics& problems) {
    std::vector<fs::path> inputs = converted.inputs;
    inputs.emplace_back(options.input);
    inputs.insert(inputs.end(), options.palette_sharers.begin(), options.palette_sharers.end());
    refuse_input_as_output(options.output, inputs);
    if (const Output* const blocked = first_blocked(converted.companions, options.output, inputs)) {
        report_file_in_the_way(blocked->path, problems);
        return false;
    }
    const auto write = [&](const Output& file) {
        return write_file(file.path, file.bytes, Reporter(problems, file.path));
    };
    return std::ranges::all_of(converted.companions, write) &&
           write_file(options.output, converted.bytes, Reporter(problems, options.output));
}

void run_convert(const CLI::App& app, const ConvertOptions& options, Outcome& outcome) {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(options.input, ignored);
    const std::string from = is_folder ? "/" : extension_of(options.input);
    const std::string to = extension_of(options.output);
    Conversion conversion = conversion_for(from, to);
    const bool may_be_model = from == ".raw";
    if (!may_be_model) {
        refuse_idle_options(app, conversion, options);
    }

    refuse_input_as_output(options.output, std::array{fs::path(options.input)});

    const Reporter report(outcome.problems, options.input);
    const std::optional<Bytes> input = is_folder ? Bytes() : read_source(options.input, report);
    if (may_be_model) {
        if (input && is_raw_model(*input)) {
            conversion = find_model_conversion(from, to).value_or(conversion);
        }
        refuse_idle_options(app, conversion, options);
    }
    const std::optional<Converted> converted = input ? conversion.convert(*input, options, report) : std::nullopt;
    if (converted && write_converted(*converted, options, outcome.problems)) {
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

void add_tim_options(CLI::App& app, ConvertOptions& options) {
    const std::map<std::string, Dither> dithers{
        {"none", Dither::None}, {"ordered", Dither::Ordered}, {"diffusion", Dither::Diffusion}};
    app.option_defaults()->group("TIM");
    app.add_option("--bpp", options.bits_per_pixel, "Bits a pixel [the least that loses no colour]")
        ->check(CLI::IsMember({4, 8, 16, 24}))
        ->option_text("4|8|16|24");
    app.add_option_function<std::string>(
           "--dither", [&options, dithers](const std::string& name) { options.dither = dithers.at(name); },
           "none, ordered or diffusion [none]")
        ->check(CLI::IsMember(dithers))
        ->option_text("KIND");
    add_pair_option(app, "--at", options.pixels_at, "X,Y", "The image's place in VRAM, in halfwords [320,0]")
        ->transform(number_within(-65'536, 65'536));
    add_pair_option(app, "--clut", options.clut_at, "X,Y", "The palette's place [0,480]")
        ->transform(number_within(-65'536, 65'536));
    app.add_option("--palette", options.palette, "Which of several palettes to show [0]")
        ->transform(number_within(0, 65'535))
        ->option_text("N");
    app.add_option("--share-with", options.palette_sharers, "Choose one palette for IN and these images")
        ->option_text("FILE...");
    app.add_flag("--opaque", options.is_opaque, "Give no pixel the STP bit for being semi-transparent");
}

void add_sound_options(CLI::App& app, ConvertOptions& options) {
    app.option_defaults()->group("Sound");
    app.add_option("--rate", options.rate_hz, "Resample to this [the sound's own, up to 44100]")
        ->transform(number_within(1'000, psx::spu_highest_rate_hz))
        ->option_text("HZ");
    app.add_option("--wave", options.wave, "Which of a VAB's waves to take [1]")
        ->transform(number_within(1, 254))
        ->option_text("N");
}

void add_mesh_options(CLI::App& app, ConvertOptions& options) {
    app.option_defaults()->group("Model or heightmap");
    app.add_option("--triangles", options.triangles,
                   "At most this many [all of a model's; of a heightmap, 2048 for TMD or else 524288]")
        ->transform(number_within(2, limits::model_triangles))
        ->option_text("N");
    add_pair_option(app, "--size", options.size_m, "W,H",
                    "Metres from the first sample to the last [the file's own, or 30 a sample]")
        ->transform(number_within(1e-3, 1e8));
    add_pair_option(app, "--heights", options.heights_m, "BLACK,WHITE",
                    "Metres at black and white [a sample's own value, or 0,1000 for floats up to 1]")
        ->transform(number_within(-1e6, 1e6));
    app.add_option("--scale", options.scale, "Units a metre [1; a TMD is fitted to 16 bits]")
        ->transform(number_within(1e-6, 1e6))
        ->option_text("S");
    add_heightmap_options(app, options.heightmap_rule);
    CLI::Option* lit = app.add_flag_callback(
        "--lit", [&options] { options.is_lit = true; },
        "A TMD with normals, for the console to light [a model's default]");
    app.add_flag_callback(
           "--unlit", [&options] { options.is_lit = false; }, "A TMD with no normals [a heightmap's default]")
        ->excludes(lit);
    app.add_flag("--plain", options.is_plain, "A heightmap's TMD with no textures");
}

} // namespace

Action define_convert(CLI::App& app) {
    const auto options = std::make_shared<ConvertOptions>();
    app.add_option("IN", options->input, "An image, a model, a heightmap, a sound, or a folder of sounds")
        ->required()
        ->type_name("");
    app.add_option("OUT", options->output,
                   "Its extension picks the format: .tim, .png, .tmd, .obj, .glb, .vag, .vab or .wav")
        ->required()
        ->type_name("");

    add_tim_options(app, *options);
    add_sound_options(app, *options);
    add_mesh_options(app, *options);
    app.option_defaults()->group("Options");
    return [&app, options](Outcome& outcome) { run_convert(app, *options, outcome); };
}

} // namespace orrery::cli
