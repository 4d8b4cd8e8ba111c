#pragma once

#include "editor/document/project_edits.h"
#include "editor/document/workspace.h"

#include <QTreeWidget>

namespace orrery::editor {

/// Every message that the project's triggers, their actions and boss stages show.
class MessageList : public QTreeWidget {
    Q_OBJECT

public:
    struct Message {
        Record cue;
        std::string path;   ///< The file that holds the message.
        std::string object; ///< The trigger's id, or else empty.
        RecordPath topic;   ///< The boss's stage or the type's trigger, for a message of the project's file.
    };

    explicit MessageList(Workspace& workspace);

    /// Null if no message is chosen.
    const Message* current_message() const;

private:
    std::vector<Message> messages_;
};

} // namespace orrery::editor
