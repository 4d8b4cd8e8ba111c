#include "editor/settings/topic_tree.h"

#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"

#include <QScrollBar>

namespace orrery::editor {

TopicTree::TopicTree(Workspace& workspace) : workspace_(workspace) {
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIconSize({20, 20});
    setIndentation(14);
    setUniformRowHeights(true);
    setMinimumWidth(200);
    connect(this, &QTreeWidget::currentItemChanged, this, &TopicTree::topic_changed);
    connect(this, &QTreeWidget::itemClicked, this, [](QTreeWidgetItem* item) { item->setExpanded(true); });
}

const Topic* TopicTree::topic() const {
    return topic_of_.contains(currentItem()) ? topic_of_.at(currentItem()) : nullptr;
}

void TopicTree::add_topics(const std::vector<Topic>& topics, QTreeWidgetItem& parent,
                           const QSet<QString>& open_keys) {
    for (const Topic& topic : topics) {
        auto* item = new QTreeWidgetItem(&parent, {topic.label});
        item->setIcon(0, topic.asset.id.empty() ? named_icon(topic.icon)
                                                : thumbnail_icon(workspace_, topic.asset.referent, topic.asset.id));
        item->setSizeHint(0, {0, 26});
        topic_of_[item] = &topic;
        by_key_[topic.key()] = item;
        add_topics(topic.children, *item, open_keys);
        item->setExpanded(open_keys.contains(topic.key()));
    }
}

void TopicTree::show_topics(std::vector<Topic> topics) {
    if (topics == topics_) {
        viewport()->update();
        return;
    }
    QSet<QString> open_keys;
    for (const auto& [key, item] : by_key_) {
        if (item->isExpanded()) {
            open_keys << key;
        }
    }
    // If the topic has gone, the one above it is next best.
    QStringList wanted;
    for (const QTreeWidgetItem* item = currentItem(); item != nullptr && wanted.size() < 2;
         item = itemAbove(item)) {
        wanted << topic_of_.at(item)->key();
    }

    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    topic_of_.clear();
    by_key_.clear();
    topics_ = std::move(topics);
    add_topics(topics_, *invisibleRootItem(), open_keys);
    const auto kept = std::ranges::find_if(wanted, [this](const QString& key) { return by_key_.contains(key); });
    setCurrentItem(kept != wanted.end() ? by_key_.at(*kept) : topLevelItem(0));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void TopicTree::choose(const QString& key) {
    if (by_key_.contains(key)) {
        setCurrentItem(by_key_.at(key));
        currentItem()->setExpanded(true);
    }
}

} // namespace orrery::editor
