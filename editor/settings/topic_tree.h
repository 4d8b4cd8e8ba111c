#pragma once

#include "editor/settings/outline.h"

#include <QTreeWidget>

namespace orrery::editor {

/// The tree of settings topics. The current item and the open branches survive a change of topics.
class TopicTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit TopicTree(Workspace& workspace);

    void show_topics(std::vector<Topic> topics);

    /// The current topic, valid until the topics change. Null only before there are any.
    const Topic* topic() const;

    /// Does nothing if no topic has that key.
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
