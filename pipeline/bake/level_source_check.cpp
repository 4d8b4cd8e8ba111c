#include "formats/source/own_game.h"
#include "formats/source/project.h"
#include "formats/source/record_references.h"
#include "formats/source/types/planet.h"
#include "pipeline/bake/level_job.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/check/game_checks.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/links.h"
#include "pipeline/level/check/reach.h"
#include "pipeline/level/check/references.h"
#include "pipeline/level/check/shown_checks.h"
#include "pipeline/level/check/trigger_checks.h"
#include "pipeline/project/level_file.h"

namespace orrery {
namespace {

class LevelSourceChecker {
public:
    LevelSourceChecker(const LevelJob& job, StepInputs& inputs, Diagnostics& problems)
        : job_(job), inputs_(inputs), problems_(problems), report_(problems, job.path) {}

    void check() {
        const Level& level = job_.level;
        const std::vector<Target>& targets = job_.targets;
        ReferenceChecker references(inputs_);
        const Appearances appearances(job_.settings, level.kind);
        const bool is_for_console = std::ranges::find(targets, Target::Psx) != targets.end();
        references.check(level.settings, report_);
        for (const auto& [key, object] : level.objects) {
            references.check(object, report_.about(object.text(key::id)));
            if (object.is_set(key::surface)) {
                check_link(object, targets);
            }
            if (is_for_console) {
                check_console_look(object, appearances.of(object));
            }
            for_each_reference(object, [&](const Record& /*holder*/, const Field& field, const Value& id) {
                if (is_for_console && field.name == key::sound) {
                    check_console_asset(object, Referent::Sound, id.as<std::string>());
                }
            });
        }
        if (is_for_console) {
            check_console_variables();
        }
        check_level_design(level, !job_.is_external_engine, report_);
        const RuleNames names(level, job_.settings, appearances);
        check_object_links(level, appearances, names, /*is_prefab=*/false, report_);
        check_shown(job_.id, level, job_.settings, names, report_);
        if (!job_.is_external_engine) {
            if (!has_errors(problems_)) { // Or one mistake would be reported again for each rule after it.
                check_triggers_can_fire(level, job_.settings, names, report_);
            }
            check_goal_in_reach(level, job_.settings, report_);
            check_loadout(level, job_.settings, report_);
        }
    }

private:
    void check_console_variables() {
        if (!job_.is_external_engine &&
            variables_of(job_.settings).size() > pack::most_campaign_variables_on_console) {
            Reporter(problems_, std::string(project_file_name))
                .at(job_.settings.position_of(key::variables))
                .error("the console saves at most {} of the campaign's variables; move some into their levels",
                       pack::most_campaign_variables_on_console);
        }
    }

    void check_link(const Record& planet, const std::vector<Target>& targets) {
        const std::string& id = planet.text(key::surface);
        if (!linked_.contains(id)) {
            Diagnostics reported_elsewhere;
            const std::optional<std::string> path = inputs_.path_of(Referent::Level, id);
            LevelReader reader(inputs_, reported_elsewhere,
                               job_.memory != nullptr ? job_.memory->level_reader() : nullptr);
            linked_[id] = path ? reader.read(*path) : std::nullopt;
        }
        const std::optional<Level>& linked = linked_[id];
        const Reporter report = about_field(report_, planet, key::surface);
        if (linked && !linked->info().has_ground) {
            report.error("'{}' is an orbit level, and a planet can only lead into a surface level", id);
        }
        for (const Target target : targets) {
            if (linked && !is_for_target(*linked, name_of(target))) {
                report.error(
                    "the level '{}' is left out of the {} bake, and this one is not; give both the same 'targets'",
                    id, name_of(target));
            }
        }
    }

    void check_console_look(const Record& object, const Appearance& look) {
        const bool is_model = !look.model.empty();
        check_console_asset(object, is_model ? Referent::Model : Referent::Sprite,
                            is_model ? look.model : look.sprite);
    }

    void check_console_asset(const Record& object, Referent asset, const std::string& id) {
        if (!id.empty() && !id.starts_with("builtin/") && console_assets_.emplace(asset, id).second &&
            inputs_.rule(asset, id).flag(key::desktop_only)) {
            about_field(report_, object, noun_for(asset))
                .error("the {} '{}' is 'desktop_only'; choose another, or give the level 'targets: [desktop]'",
                       noun_for(asset), id);
        }
    }

    const LevelJob& job_;
    StepInputs& inputs_;
    Diagnostics& problems_;
    Reporter report_;
    std::set<std::pair<Referent, std::string>> console_assets_; ///< The assets checked so far.
    std::map<std::string, std::optional<Level>> linked_;
};

} // namespace

void check_level_source(const LevelJob& job, StepInputs& inputs, Diagnostics& problems) {
    LevelSourceChecker(job, inputs, problems).check();
}

} // namespace orrery
