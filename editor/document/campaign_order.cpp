#include "editor/document/campaign_order.h"

#include "editor/document/project_edits.h"
#include "formats/source/project.h"

namespace orrery::editor {
namespace {

void put_level_at(Record& project, const std::string& id, const CampaignPlace& place) {
    for (std::size_t index = 0; index < project.list(key::campaign).size(); ++index) {
        change_at(project, RecordPath{{key::campaign, index}}, [&](Record& galaxy) {
            change_list(galaxy, key::levels, [&](List& levels) {
                std::erase(levels, Value{id});
                if (index == place.galaxy) {
                    levels.insert(std::ranges::find(levels, Value{place.before}), {id});
                }
            });
        });
    }
}

} // namespace

Record first_galaxy(const std::vector<std::string>& level_ids) {
    Record galaxy(*project_table().field(key::campaign).table);
    galaxy.set(key::name, QObject::tr("First Galaxy").toStdString());
    change_list(galaxy, key::levels, [&](List& levels) {
        std::ranges::transform(level_ids, std::back_inserter(levels),
                               [](const std::string& id) { return Value{id}; });
    });
    return galaxy;
}

bool move_in_campaign(Workspace& workspace, const std::string& id, const CampaignPlace& place,
                      Diagnostics& problems) {
    if (id == place.before) {
        return true;
    }
    SourceChange change{.label = QObject::tr("Move level")};
    change.rewrite.of_project = [=, by_id = ids_of(workspace.project().catalogue.levels)](Record& project) {
        if (!project.list(key::campaign).empty()) {
            put_level_at(project, id, place);
            return;
        }
        Record ordered = project;
        ordered.set(key::campaign, List{{first_galaxy(by_id)}});
        put_level_at(ordered, id, {0, place.before});
        if (campaign_levels(ordered) != by_id) {
            project = std::move(ordered);
        }
    };
    return workspace.history().apply(std::move(change), problems);
}

} // namespace orrery::editor
