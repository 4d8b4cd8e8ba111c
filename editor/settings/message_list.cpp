#include "editor/settings/message_list.h"

#include "editor/document/qt_text.h"
#include "editor/document/source_changes.h"
#include "formats/source/actions.h"
#include "pipeline/project/level_file.h"

namespace orrery::editor {
namespace {

/// Adds a trigger's or a stage's own message, and then those of its actions.
void add_messages(const MessageList::Message& holder, std::vector<MessageList::Message>& messages) {
    messages.push_back(holder);
    for (const Record* action :
         holder.cue.has(key::actions) ? actions_of(holder.cue) : std::vector<const Record*>()) {
        if (verb_of(*action) == Verb::Message) {
            messages.emplace_back(holder).cue = *action;
        } else if (verb_of(*action) == Verb::Win || verb_of(*action) == Verb::Lose) {
            Record cue(action_tables()[static_cast<std::size_t>(Verb::Message)]);
            cue.set(key::message, operand_of(*action));
            messages.emplace_back(holder).cue = std::move(cue);
        }
    }
}

std::vector<MessageList::Message> find_messages(Workspace& workspace) {
    const Project& project = workspace.project();
    const ProjectFiles files = workspace.snapshot();
    const Sources sources(files, project);
    StepInputs inputs(sources);
    Diagnostics reported_by_the_checker;
    LevelReader reader(inputs, reported_by_the_checker);
    std::vector<MessageList::Message> messages;
    for (const std::string& path : yaml_paths_of(project.catalogue)) {
        const Level level = (path != project_file_name ? reader.read(path) : std::nullopt).value_or(Level{});
        for (const Record* trigger : level.all(Trait::Rule)) {
            add_messages({*trigger, path, trigger->text(key::id)}, messages);
        }
    }
    for (const auto& [outer, inner] : {std::pair(key::enemy_kinds, key::stages), {key::types, key::triggers}}) {
        const List& owners = project.settings.list(outer);
        for (std::size_t owner = 0; owner < owners.size(); ++owner) {
            const List& items = owners[owner].as<Record>().list(inner);
            for (std::size_t item = 0; item < items.size(); ++item) {
                add_messages(
                    {items[item].as<Record>(), std::string(project_file_name), "", {{outer, owner}, {inner, item}}},
                    messages);
            }
        }
    }
    std::erase_if(messages,
                  [](const MessageList::Message& message) { return message.cue.text(key::message).empty(); });
    return messages;
}

} // namespace

MessageList::MessageList(Workspace& workspace) : messages_(find_messages(workspace)) {
    setHeaderLabels({tr("Where"), tr("Message")});
    setRootIsDecorated(false);
    setMinimumHeight(320);
    for (const Message& message : messages_) {
        const std::string place =
            message.object.empty()
                ? record_at(workspace.project().settings, std::span(message.topic).first(1))->text(key::id)
                : to_text(fs::path(message.path).stem());
        addTopLevelItem(new QTreeWidgetItem({to_qt(place), to_qt(message.cue.text(key::message)).simplified()}));
    }
    setCurrentItem(topLevelItem(0));
}

const MessageList::Message* MessageList::current_message() const {
    return currentIndex().isValid() ? &messages_[static_cast<std::size_t>(currentIndex().row())] : nullptr;
}

} // namespace orrery::editor
