#include "editor/previews/sprite_analysis.h"

#include "editor/document/qt_image.h"
#include "formats/media/image_ops.h"
#include "pipeline/bake/bake.h"
#include "pipeline/bake/facts.h"
#include "pipeline/bake/step.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/loading/sprites.h"

#include <numeric>

namespace orrery::editor {
namespace {

std::vector<Animation::Step> steps_of(const std::string& id, const std::vector<ListedAnimation>& animations) {
    const auto found =
        std::ranges::find(animations, id, [](const ListedAnimation& listed) { return listed.animation.name; });
    return found != animations.end() ? found->animation.steps : std::vector<Animation::Step>{{id}};
}

void add_console_form(const ConsoleArt& art, SpriteAnalysis& analysis) {
    Diagnostics none;
    std::set<std::string> counted_frames;
    for (const Animation::Step& step : steps_of(analysis.id, art.animations)) {
        const auto picture = std::ranges::find(art.pictures, step.sprite,
                                               [](const ConsolePicture& each) { return each.listed.name; });
        const std::optional<psx::Tim> tim =
            picture != art.pictures.end() ? psx::read_tim(picture->tim, Reporter(none, "")) : std::nullopt;
        if (!tim) {
            continue;
        }
        const pack::SpriteFrame& frame = picture->listed.frame;
        analysis.console.frames.push_back(
            {to_qimage(psx::tim_to_image(*tim)).copy(0, 0, frame.width, frame.height),
             {frame.trim_x, frame.trim_y, frame.width, frame.height},
             {frame.whole_width, frame.whole_height},
             {frame.twice_pivot_x / 2.0 / frame.whole_width, frame.twice_pivot_y / 2.0 / frame.whole_height},
             step.duration_ms});
        analysis.vram_bytes += counted_frames.insert(step.sprite).second ? tim->pixels.halfwords.size() : 0;
        if (analysis.bits_per_pixel == 0) {
            analysis.bits_per_pixel = tim->bits_per_pixel;
            analysis.palette = palette_of(*tim, 0);
        }
    }
}

void add_atlas_page(const StepResult& baked, SpriteAnalysis& analysis) {
    const auto listing = baked.facts.as<SpriteListing>();
    std::optional<std::size_t> page;
    for (const Animation::Step& step : steps_of(analysis.id, listing.animations)) {
        const auto listed = std::ranges::find(listing.frames, step.sprite, &ListedFrame::name);
        if (listed != listing.frames.end() && listed->frame.page == page.value_or(listed->frame.page)) {
            page = listed->frame.page;
            analysis.atlas_places << QRect(listed->frame.x, listed->frame.y, listed->frame.width,
                                           listed->frame.height);
        }
    }
    for (const Output& output : baked.outputs) {
        if (Diagnostics none;
            page && output.path == fmt::format("{}/{}", name_of(Target::Desktop), listing.pages.at(*page))) {
            analysis.atlas_page = to_qimage(decode_image(output.bytes, Reporter(none, "")).value_or(Image()));
        }
    }
}

} // namespace

std::size_t FrameSequence::index_at(int time_ms) const {
    const int round_ms = std::accumulate(frames.begin(), frames.end(), 0,
                                         [](int sum, const Frame& frame) { return sum + frame.duration_ms; });
    std::size_t index = 0;
    for (int left_ms = round_ms > 0 ? time_ms % round_ms : -1; left_ms >= frames[index].duration_ms; ++index) {
        left_ms -= frames[index].duration_ms;
    }
    return index;
}

QList<QColor> palette_of(const psx::Tim& tim, int palette) {
    if (!tim.is_indexed() || palette >= tim.palette_count()) {
        return {};
    }
    // A picture of every index in turn is coloured as the TIM's own pixels are.
    const int count = 1 << tim.bits_per_pixel;
    Grid<std::uint8_t> indices({count, 1});
    std::iota(indices.cells.begin(), indices.cells.end(), std::uint8_t{0});
    psx::Tim ramp = psx::make_indexed_tim(indices, {}, tim.bits_per_pixel);
    ramp.clut = tim.clut;
    QList<QColor> colours;
    std::ranges::transform(psx::tim_to_image(ramp, palette).cells, std::back_inserter(colours), to_qcolor);
    return colours.first(count);
}

SpriteAnalysis analyse_sprite(const ProjectFiles& files, const std::string& id) {
    Diagnostics reported_by_the_checker;
    const Project project = load_project(files, reported_by_the_checker).value_or(Project{});
    const Sources sources(files, project);
    StepInputs inputs(sources);
    SpriteAnalysis analysis{id};
    const std::optional<SpriteFrames> film = load_sprite_frames(id, inputs);
    if (!film) {
        return analysis;
    }
    for (std::size_t index = 0; index < film->frames.size(); ++index) {
        const Sprite& frame = film->frames[index];
        analysis.original.frames.push_back({to_qimage(frame.image),
                                            {frame.trim.x, frame.trim.y, frame.trim.width, frame.trim.height},
                                            {frame.whole.width, frame.whole.height},
                                            {frame.pivot.x, frame.pivot.y},
                                            film->durations_ms[index]});
    }
    const bool is_rendered = is_rendered_sprite(id, inputs);
    add_console_form(run_cached(is_rendered
                                    ? console_rendered_step(id)
                                    : console_sprites_step(!has_external_engine(sources.project().settings)),
                                sources)
                         .facts.as<ConsoleArt>(),
                     analysis);
    add_atlas_page(run_cached(is_rendered ? rendered_pages_step(id) : atlas_step(), sources), analysis);
    return analysis;
}

} // namespace orrery::editor
