#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/pack/game_data.h"
#include "pipeline/bake/steps.h"

namespace orrery {

Step game_step(Target target) {
    const auto run = [target](StepInputs& inputs) {
        const Record settings = inputs.settings({"name", "campaign"});
        pack::Writer writer(pack::game_file);
        writer.add_single(pack::game_section::title, writer.add_text(settings.text("name")));
        std::vector<pack::TextRef> campaign;
        const std::vector<std::string> listed = campaign_levels(settings);
        for (const std::string& id : listed.empty() ? inputs.ids(Referent::Level) : listed) {
            campaign.push_back(writer.add_text(id));
        }
        writer.add(pack::game_section::campaign, campaign);
        StepResult result;
        result.add(target, baked::game_path, std::move(writer).finish());
        return result;
    };
    return {.name = fmt::format("campaign for {}", name_of(target)), .run = run};
}

} // namespace orrery
