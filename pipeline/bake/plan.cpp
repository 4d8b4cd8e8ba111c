#include "pipeline/bake/plan.h"

#include "pipeline/assets/rendered_sprites.h"
#include "pipeline/bake/disc_settings.h"
#include "pipeline/bake/steps.h"

#include <deque>

namespace orrery {
namespace {

/// There are three rounds: what stands alone, the sprites that the levels turn out to need, and what ties them all
/// together.
class Plan {
public:
    Plan(const Sources& sources, const BakeRequest& request, StepRunner& runner, BakeReport& report)
        : sources_(sources),
          catalogue_(sources.project().catalogue),
          request_(request),
          runner_(runner),
          report_(report) {}

    void run() {
        const std::size_t last_steps = (has(Target::Desktop) ? 1U : 0U) + (has(Target::Psx) ? 2U : 0U);
        add_assets();
        add_levels();
        runner_.run(last_steps);

        for (const Facts& facts : level_facts_) {
            levels_.push_back(facts.as<BakedLevelFacts>());
        }
        for (const LevelFacts& screen : screen_facts_.as<std::vector<LevelFacts>>()) {
            levels_.push_back({screen});
        }
        add_rendered_sprites();
        runner_.run(last_steps);

        const std::vector<Facts> listings(listings_.begin(), listings_.end());
        const std::vector<Facts> art(art_.begin(), art_.end());
        const std::vector<Facts> sounds(sounds_.begin(), sounds_.end());
        Facts loads;
        Facts sound_users;
        if (has(Target::Desktop)) {
            runner_.add(desktop_sprite_table_step(listings));
        }
        if (has(Target::Psx)) {
            std::vector<LevelFacts> levels;
            std::ranges::transform(levels_, std::back_inserter(levels), &BakedLevelFacts::level);
            runner_.add(console_layout_step(art, std::move(levels)), &loads);
            runner_.add(sound_bank_step(sounds), &sound_users);
        }
        runner_.run(0);
        check_budgets(loads.as<std::map<std::string, ConsoleLoad>>(), sound_users.as<std::vector<Budget::User>>());
    }

private:
    bool has(Target target) const { return std::ranges::count(request_.targets, target) > 0; }
    bool is_baked(const std::string& level) const { return std::ranges::binary_search(report_.levels, level); }
    bool needs_outputs() const { return request_.output || request_.on_output; }

    /// A round of its own, before the others. An engine of the user's own does not load every sound at once.
    RatesById fit_sound_rates() {
        const Record& settings = sources_.project().settings;
        Facts rates;
        if (has(Target::Psx) && has_disc(settings) && !settings.record("psx").list("fit_sounds").empty()) {
            runner_.add(sound_fit_step(), &rates);
            runner_.run(0);
        }
        return rates.as<RatesById>();
    }

    void add_assets() {
        const RatesById fitted = fit_sound_rates();
        for (const Target target : request_.targets) {
            const bool is_console = target == Target::Psx;
            runner_.add(is_console ? console_sprites_step() : atlas_step(),
                        &(is_console ? art_ : listings_).emplace_back());
            for (const auto& [id, path] : catalogue_.models) {
                runner_.add(model_step(id, path, target), is_console ? &art_.emplace_back() : nullptr);
            }
            for (const std::string& id : sources_.ids(Referent::Sound)) {
                const auto file = catalogue_.sounds.find(id);
                if (is_console || needs_outputs() || file != catalogue_.sounds.end()) {
                    runner_.add(sound_step(id, file != catalogue_.sounds.end() ? file->second : "", target, fitted),
                                is_console ? &sounds_.emplace_back() : nullptr);
                }
            }
            for (const auto& [id, path] : is_console ? PathsById() : catalogue_.tracks) {
                runner_.add(track_step(id, path));
            }
            runner_.add(game_step(target), is_console == has(Target::Psx) ? &screen_facts_ : nullptr);
        }
        for (const std::string& id : sources_.ids(Referent::Texture)) {
            if (has(Target::Desktop) && (needs_outputs() || catalogue_.textures.contains(id))) {
                runner_.add(texture_step(id));
            }
        }
    }

    /// Every level has a say in the shared data, so that it is the same whichever are baked.
    void add_levels() {
        for (const auto& [id, path] : catalogue_.levels) {
            runner_.add(is_baked(id) ? level_step(id, path, request_.targets) : level_scan_step(id, path),
                        &level_facts_.emplace_back());
        }
    }

    std::set<std::string> rendered_sprites_for(Target target) const {
        std::set<std::string> ids;
        for (const Value& spin : sources_.project().settings.list("spins")) {
            ids.insert(spin.as<Record>().text("id"));
        }
        for (const auto& [level, ram] : levels_) {
            if (target == Target::Psx ? level.is_for_console : level.is_for_desktop) {
                ids.insert(level.uses.sprites.begin(), level.uses.sprites.end());
            }
        }
        StepInputs inputs(sources_);
        std::erase_if(ids, [&](const std::string& id) { return !is_rendered_sprite(id, inputs); });
        return ids;
    }

    void add_rendered_sprites() {
        // On the desktop, nothing can be wrong with one that has not been reported already.
        for (const std::string& id : has(Target::Desktop) && needs_outputs() ? rendered_sprites_for(Target::Desktop)
                                                                             : std::set<std::string>()) {
            runner_.add(rendered_pages_step(id), &listings_.emplace_back());
        }
        for (const std::string& id :
             has(Target::Psx) ? rendered_sprites_for(Target::Psx) : std::set<std::string>()) {
            runner_.add(console_rendered_step(id), &art_.emplace_back());
        }
    }

    void check_budgets(const std::map<std::string, ConsoleLoad>& loads, const std::vector<Budget::User>& sounds) {
        for (const auto& [level, own_ram] : levels_) {
            const auto load = loads.find(level.id);
            if (load != loads.end() && load->second.is_crowded && !catalogue_.levels.contains(level.id)) {
                Reporter(report_.problems, std::string(project_file_name))
                    .at({1, 1})
                    .error("the pictures of the screen '{}' do not fit in the console's VRAM; give them a "
                           "'max_size' under 'assets'",
                           level.id);
            }
            if (load == loads.end() || !is_baked(level.id)) {
                continue;
            }
            LevelBudgets& budgets = report_.budgets[level.id];
            budgets.vram.is_crowded = load->second.is_crowded;
            for (const auto& [budget, users] : {std::pair(&budgets.vram, &load->second.vram),
                                                {&budgets.ram, &load->second.ram},
                                                {&budgets.ram, &own_ram},
                                                {&budgets.sound_ram, &sounds}}) {
                for (const Budget::User& user : *users) {
                    budget->add(user);
                }
            }
            for (const Budget* budget : budgets.all()) {
                if (budget->is_over()) {
                    Reporter(report_.problems, catalogue_.levels.at(level.id))
                        .at({1, 1})
                        .error("{}", budget->complaint());
                }
            }
        }
    }

    const Sources& sources_;
    const Catalogue& catalogue_;
    const BakeRequest& request_;
    StepRunner& runner_;
    BakeReport& report_;

    // Steps write into these, so their items must not move.
    Facts screen_facts_;
    std::deque<Facts> level_facts_;
    std::deque<Facts> listings_;
    std::deque<Facts> art_;
    std::deque<Facts> sounds_;

    std::vector<BakedLevelFacts> levels_;
};

} // namespace

void run_plan(const Sources& sources, const BakeRequest& request, StepRunner& runner, BakeReport& report) {
    Plan(sources, request, runner, report).run();
}

} // namespace orrery
