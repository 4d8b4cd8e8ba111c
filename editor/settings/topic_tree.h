#pragma once

#include "editor/settings/outline.h"

#include <QTreeWidget>

namespace orrery::editor {

/// Lists the project's settings. It keeps its place and its folds as they change.
class TopicTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit TopicTree(Workspace& workspace);

    void show_topics(std::vector<Topic> topics);

    /// Null only until there are topics. It lasts until they change.
    const Topic* topic() const;

    /// It does nothing if there is no topic with that key.
    void choose(const QString& key);

Q_SIGNALS:
    void topic_changed();

private:
    void add_topics(const std::vector<Topic>& topics, QTreeWidgetItem& parent, const QSet<QString>& open_keys);

    Workspace& workspace_;
    std::vector<Topic> topics_;
    std::map<const QTreeWidgetItem*, const Topic*> topic_of_;
    std::map<QString, QTreeWidgetItem*> by_key_;
};

} // namespace orrery::editor
