#include "pipeline/bake/plan.h"

#include "formats/baked/layout.h"
#include "pipeline/bake/campaign.h"
#include "pipeline/bake/console_groups.h"
#include "pipeline/bake/font_check.h"
#include "pipeline/bake/level_budgets.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/loading/rendered_sprites.h"
#include "pipeline/project/text_file.h"

#include <deque>

namespace orrery {
namespace {

ConsoleSetup read_console_setup(const Sources& sources, bool reads_lock, BakeReport& report) {
    const Reporter at_project = project_reporter(report.problems);
    ConsoleSetup setup{read_console_settings(sources.project().settings, at_project)};
    setup.fingerprint = setup.settings.fingerprint;
    const std::string path(lock_file_name);
    if (!reads_lock || !sources.files().exists(path)) {
        return setup;
    }
    if (const std::optional<Bytes> file = sources.files().read(path, report.problems)) {
        const Reporter at_lock(report.problems, path);
        setup.lock = read_lock(decode_source(*file, at_lock), at_lock);
        setup.fingerprint += settings_from(std::array{Facts::of(Json::binary_t(*file))});
    }
    return setup;
}

/// A step can only build on those of an earlier round, so `run` is a list of rounds.
class Plan {
public:
    Plan(const Sources& sources, const BakeRequest& request, BakeRunner& runner, BakeReport& report)
        : sources_(sources),
          catalogue_(sources.project().catalogue),
          request_(request),
          runner_(runner),
          report_(report),
          setup_(read_console_setup(sources, has(Target::Psx), report)) {}

    void run() {
        const std::size_t last_steps = (has(Target::Desktop) ? 2U : 0U) + (has(Target::Psx) ? 3U : 0U);
        add_assets(fit_sound_rates());
        add_lone_terrains();
        add_levels();
        runner_.run(last_steps);

        gather_levels_and_screens();
        check_font();
        add_rendered_sprites();
        runner_.run(last_steps);

        const std::vector<Facts> listings(listings_.begin(), listings_.end());
        if (has(Target::Desktop)) {
            runner_.add(desktop_sprite_table_step(listings));
            runner_.add(desktop_header_step(listings, desktop_assets()));
        }
        if (has(Target::Psx)) {
            run_console_rounds();
        } else {
            runner_.run(0);
        }
    }

private:
    bool has(Target target) const { return std::ranges::count(request_.targets, target) > 0; }
    bool is_baked(const std::string& level) const { return std::ranges::binary_search(report_.levels, level); }
    bool is_external_engine() const { return setup_.settings.is_external_engine; }
    bool needs_outputs() const { return request_.output || request_.on_output; }

    /// Runs as a round before the others. An external engine does not load every sound at once.
    RatesById fit_sound_rates() {
        const Record& settings = sources_.project().settings;
        Facts rates;
        if (has(Target::Psx) && !is_external_engine() && !settings.record(key::psx).list(key::fit_sounds).empty()) {
            runner_.add(sound_fit_step(), &rates);
            runner_.run(0);
        }
        return rates.as<RatesById>();
    }

    void add_assets(const RatesById& fitted) {
        for (const Target target : request_.targets) {
            if (target == Target::Desktop) {
                add_desktop_assets();
            } else {
                add_console_assets(fitted);
            }
            if (is_external_engine()) {
                runner_.add(objects_header_step(target));
            }
        }
        for (const std::string& id : sources_.ids(Referent::Texture)) {
            if (has(Target::Desktop) && (needs_outputs() || catalogue_.textures.contains(id))) {
                runner_.add(texture_step(id));
            }
        }
    }

    /// Empty for a built-in sound.
    std::string sound_file(const std::string& id) const {
        return catalogue_.sounds.contains(id) ? catalogue_.sounds.at(id) : "";
    }

    void add_desktop_assets() {
        runner_.add(needs_outputs() ? atlas_step(runner_.scratch_folder(Target::Desktop)) : atlas_check_step(),
                    &listings_.emplace_back());
        for (const auto& [id, path] : catalogue_.models) {
            runner_.add(model_step(id, path, Target::Desktop));
        }
        for (const std::string& id : sources_.ids(Referent::Sound)) {
            if (needs_outputs() || catalogue_.sounds.contains(id)) {
                runner_.add(sound_step(id, sound_file(id), Target::Desktop));
            }
        }
        for (const auto& [id, path] : catalogue_.tracks) {
            runner_.add(track_step(id, path));
        }
        runner_.add(game_step(Target::Desktop), &game_facts_);
    }

    DesktopAssets desktop_assets() const {
        DesktopAssets assets;
        for (const auto& [id, path] : catalogue_.models) {
            assets.models[id] = baked::model_path(id);
        }
        for (const std::string& id : sources_.ids(Referent::Sound)) {
            assets.sounds[id] = baked::sound_path(id);
        }
        for (const auto& [id, path] : catalogue_.tracks) {
            assets.tracks[id] = baked::track_path(id);
        }
        for (const auto& [id, path] : catalogue_.levels) {
            assets.levels[id] = baked::level_path(id);
        }
        for (std::size_t index = 0; index < level_facts_.size(); ++index) {
            if (!levels_[index].level.is_for_desktop) {
                assets.levels.erase(levels_[index].level.id);
            }
        }
        return assets;
    }

    void add_console_art() {
        Facts* const sprites = &art_.emplace_back();
        std::vector<std::string> palette_models;
        for (const auto& [id, path] : catalogue_.models) {
            if (asset_rule_for(models_folder, id, sources_.project().settings).text(key::palette).empty()) {
                runner_.add(model_step(id, path, Target::Psx), &art_.emplace_back());
            } else {
                palette_models.push_back(id);
            }
        }
        runner_.add(console_sprites_step(!is_external_engine(), palette_models), sprites);
    }

    /// An external engine gets nothing that is built in, and no campaign.
    void add_console_assets(const RatesById& fitted) {
        const bool has_game = !is_external_engine();
        add_console_art();
        for (const std::string& id : sources_.ids(Referent::Sound)) {
            if (has_game || catalogue_.sounds.contains(id)) {
                runner_.add(sound_step(id, sound_file(id), Target::Psx, fitted), &sounds_.emplace_back());
            }
        }
        if (has_game) { // Both targets give the same facts, and only one step may write them.
            runner_.add(game_step(Target::Psx), has(Target::Desktop) ? nullptr : &game_facts_);
            return;
        }
        for (const auto& [id, path] : catalogue_.tracks) {
            runner_.add(xa_track_step(id, path, request_.output.has_value()), &tracks_.emplace_back());
        }
    }

    void add_lone_terrains() {
        if (!has(Target::Psx) || !is_external_engine() || catalogue_.heightmaps.empty()) {
            return;
        }
        for (const auto& [id, path] : catalogue_.heightmaps) {
            runner_.add(lone_terrain_step(id, path, setup_.settings.surfaces), &terrains_.emplace_back());
        }
        runner_.add(lone_surfaces_step(setup_.settings.surfaces), &terrains_.emplace_back());
    }

    /// The console's files that the layout step does not make.
    ExportSources export_sources() const {
        std::vector<ConsoleFile> files;
        for (const Facts& facts : terrains_) {
            std::ranges::move(facts.as<std::vector<ConsoleFile>>(), std::back_inserter(files));
        }
        for (const BakedLevelFacts& level : levels_) {
            files.insert(files.end(), level.files.begin(), level.files.end());
        }
        for (const Facts& facts : sounds_) {
            if (auto sound = facts.as<ConsoleSound>(); !sound.id.empty()) {
                files.push_back({baked::sound_path(sound.id, ".vag"), std::move(sound.vag)});
            }
        }
        std::vector<ConsoleTrack> tracks;
        std::ranges::transform(tracks_, std::back_inserter(tracks), &Facts::as<ConsoleTrack>);
        std::erase_if(tracks, [](const ConsoleTrack& track) { return track.id.empty(); });
        return {std::move(files), std::move(tracks)};
    }

    /// Every level contributes to the shared data, so that data is the same whichever levels are baked.
    void add_levels() {
        const LevelOptions options{is_external_engine(), setup_.settings.surfaces, request_.writes_json_levels};
        for (const auto& [id, path] : catalogue_.levels) {
            runner_.add(is_baked(id) ? level_step(id, path, request_.targets, options)
                                     : level_scan_step(id, path, options),
                        &level_facts_.emplace_back());
        }
    }

    void gather_levels_and_screens() {
        for (const Facts& facts : level_facts_) {
            const LevelFacts& level = levels_.emplace_back(facts.as<BakedLevelFacts>()).level;
            report_.sprites_of_levels[level.id] = level.uses.sprites;
        }
        for (const Target target : request_.targets) {
            if (target == Target::Desktop || !is_external_engine()) {
                report_.levels_in_game.merge(levels_in_game(sources_.project(), levels_, target, report_.problems));
            }
        }
        game_ = game_facts_.as<GameFacts>();
        for (const LevelFacts& screen : game_.screens) {
            levels_.push_back({screen});
        }
    }

    void check_font() {
        std::vector<LetterUse> uses = game_.letters;
        for (const BakedLevelFacts& level : levels_) {
            uses.insert(uses.end(), level.letters.begin(), level.letters.end());
        }
        if (has(Target::Psx) && is_external_engine()) {
            check_exported_letters(sources_.project().settings, uses, report_.problems);
        }
        if (has(Target::Desktop) || !is_external_engine()) {
            check_letters(sources_, std::move(uses), report_.problems);
        }
    }

    std::set<std::string> rendered_sprites_for(Target target) const {
        std::set<std::string> ids;
        for (const Value& spin : sources_.project().settings.list(key::spins)) {
            ids.insert(spin.as<Record>().text(key::id));
        }
        for (const BakedLevelFacts& baked : levels_) {
            if (target == Target::Psx ? baked.level.is_for_console : baked.level.is_for_desktop) {
                ids.insert(baked.level.uses.sprites.begin(), baked.level.uses.sprites.end());
            }
        }
        if (target == Target::Psx && is_external_engine()) {
            std::erase_if(ids, [this](const std::string& id) {
                return id.starts_with("builtin/") &&
                       find_by_id(sources_.project().settings.list(key::spins), id) == nullptr;
            });
        }
        StepInputs inputs(sources_);
        std::erase_if(ids, [&](const std::string& id) { return !is_rendered_sprite(id, inputs); });
        return ids;
    }

    void add_rendered_sprites() {
        // A check can skip the desktop's rendering, which finds no new problems.
        if (has(Target::Desktop) && needs_outputs()) {
            for (const std::string& id : rendered_sprites_for(Target::Desktop)) {
                runner_.add(rendered_pages_step(id), &listings_.emplace_back());
            }
        }
        if (has(Target::Psx)) {
            for (const std::string& id : rendered_sprites_for(Target::Psx)) {
                runner_.add(console_rendered_step(id), &art_.emplace_back());
            }
        }
    }

    /// Runs the layout and the sound bank with whatever else is queued, and then the export of their files.
    void run_console_rounds() {
        std::vector<Facts> art(std::move_iterator(art_.begin()), std::move_iterator(art_.end()));
        const std::vector<Facts> sounds(sounds_.begin(), sounds_.end());
        const ExportSources others = export_sources();
        const Reporter at_project = project_reporter(report_.problems);
        const std::vector<LoadGroup> groups =
            is_external_engine() ? external_engine_groups(sources_, levels_, others.files, at_project)
                                 : game_groups(levels_);
        Facts layout;
        Facts sound_users;
        runner_.add(console_layout_step(art, groups, setup_), &layout);
        runner_.add(sound_bank_step(sounds, is_external_engine()), &sound_users);
        runner_.run(1);
        art.clear();

        Facts export_facts;
        runner_.add(console_export_step(layout, others, setup_, runner_.scratch_folder(Target::Psx)),
                    &export_facts);
        runner_.run(0);

        auto laid_out = layout.as<ConsoleLayoutFacts>();
        report_.vram = laid_out.map.as<VramMap>();
        auto exported = export_facts.as<ExportFacts>();
        report_.lock = std::move(exported.lock);
        report_.header_stamp = std::move(exported.stamp);
        report_.music_streams = std::move(exported.music_streams);
        report_.budgets = std::move(exported.budgets);
        if (request_.is_locked && report_.succeeded()) {
            check_lock();
        }
        if (!is_external_engine()) {
            check_budgets(laid_out.loads,
                          SharedCosts(laid_out, game_, sound_users.as<std::vector<Budget::User>>()));
        }
    }

    void check_lock() const {
        constexpr std::size_t most_named = 3;
        const std::string path(lock_file_name);
        const Reporter report(report_.problems, path);
        Diagnostics ignored;
        const std::vector<std::string> names =
            lock_differences(setup_.lock, read_lock(report_.lock, Reporter(ignored, "")));
        if (!sources_.files().exists(path)) {
            report.error("there is no lock to hold to; bake with --pin, and commit it");
        } else if (!names.empty()) {
            report.error("the lock is out of date for {}{}; bake with --pin, and commit it",
                         fmt::join(std::span(names).first(std::min(names.size(), most_named)), ", "),
                         names.size() > most_named ? fmt::format(" and {} more", names.size() - most_named) : "");
        }
    }

    void check_budgets(const std::map<std::string, Facts>& loads, const SharedCosts& shared) {
        for (const BakedLevelFacts& baked : levels_) {
            const std::string& id = baked.level.id;
            const auto load = loads.find(id);
            if (load == loads.end()) {
                continue;
            }
            if (is_baked(id)) {
                const LevelBudgets& budgets = report_.budgets[id] =
                    level_budgets(baked.costs, load->second.as<ConsoleLoad>(), shared);
                report_budgets(budgets, Reporter(report_.problems, catalogue_.levels.at(id)).at({1, 1}));
            } else if (!catalogue_.levels.contains(id) && load->second.as<ConsoleLoad>().is_crowded) {
                project_reporter(report_.problems)
                    .at({1, 1})
                    .error("the pictures of the screen '{}' do not fit in the console's VRAM; give them a "
                           "'max_size' under 'assets'",
                           id);
            }
        }
    }

    const Sources& sources_;
    const Catalogue& catalogue_;
    const BakeRequest& request_;
    BakeRunner& runner_;
    BakeReport& report_;
    ConsoleSetup setup_;

    // Steps write into these, so their items must not move.
    Facts game_facts_;
    std::deque<Facts> level_facts_;
    std::deque<Facts> listings_;
    std::deque<Facts> art_;
    std::deque<Facts> sounds_;
    std::deque<Facts> terrains_;
    std::deque<Facts> tracks_;

    GameFacts game_;
    std::vector<BakedLevelFacts> levels_; ///< The levels, and then the screens.
};

} // namespace

void run_plan(const Sources& sources, const BakeRequest& request, BakeRunner& runner, BakeReport& report) {
    Plan(sources, request, runner, report).run();
}

} // namespace orrery
