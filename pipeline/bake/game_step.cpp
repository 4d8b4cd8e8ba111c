#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/pack/game_data.h"
#include "formats/source/yaml_format.h"
#include "pipeline/bake/steps.h"

namespace orrery {

Step game_step(const Project& project, Target target) {
    const auto run = [&project, target](StepInputs& /*inputs*/) {
        pack::Writer writer(pack::game_file);
        writer.add_single(pack::game_section::title, writer.add_text(project.settings.text("name")));
        std::vector<pack::TextRef> campaign;
        for (const std::string& id : order_of_play(project)) {
            campaign.push_back(writer.add_text(id));
        }
        writer.add(pack::game_section::campaign, campaign);
        StepResult result;
        result.add(target, baked::game_path, std::move(writer).finish());
        return result;
    };
    return {.name = fmt::format("campaign for {}", name_of(target)),
            .settings = format_record(project.settings) + settings_text(project.catalogue.levels),
            .run = run};
}

} // namespace orrery
