#include "editor/settings/message_list.h"

#include "editor/document/qt_text.h"
#include "editor/document/source_changes.h"
#include "pipeline/project/level_file.h"

namespace orrery::editor {
namespace {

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
            messages.push_back({*trigger, path, trigger->text(key::id)});
        }
    }
    const List& kinds = project.settings.list(key::enemy_kinds);
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const List& stages = kinds[kind].as<Record>().list(key::stages);
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            messages.push_back({stages[stage].as<Record>(), std::string(project_file_name), "", kind, stage});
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
                ? workspace.project().settings.list(key::enemy_kinds)[message.kind].as<Record>().text(key::id)
                : to_text(fs::path(message.path).stem());
        addTopLevelItem(new QTreeWidgetItem({to_qt(place), to_qt(message.cue.text(key::message)).simplified()}));
    }
    setCurrentItem(topLevelItem(0));
}

const MessageList::Message* MessageList::current_message() const {
    return currentIndex().isValid() ? &messages_[static_cast<std::size_t>(currentIndex().row())] : nullptr;
}

} // namespace orrery::editor
