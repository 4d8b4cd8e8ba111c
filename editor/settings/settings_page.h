#pragma once

#include "editor/settings/topic_edits.h"
#include "editor/settings/topic_preview.h"
#include "editor/settings/topic_tree.h"

#include <QSplitter>

namespace orrery::editor {

/// All of `orrery.yaml` as topics, each with a form and a live preview.
class SettingsPage : public QSplitter {
    Q_OBJECT

public:
    SettingsPage(Workspace& workspace, Document& document);

    /// Takes in what has been typed but not yet entered.
    void commit();

    /// Shows an asset's rules, or the enemy kind, spin or animation with that id.
    void go_to(const AssetId& asset);

    /// Shows the innermost topic that holds that line of the file.
    void go_to(Position position);

Q_SIGNALS:
    /// `object` may be empty.
    void level_wanted(const std::string& path, const std::string& object);

    void import_wanted(orrery::Referent referent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void refresh_preview();
    void rebuild_form(const Topic& topic, const std::vector<const Field*>& fields);
    QLayout* make_item_buttons(const Topic& topic);
    QLayout* make_add_buttons(const Topic& topic);
    QWidget* make_message_list();
    void add_to(const RecordPath& list, QWidget& button);
    void go_to_item(const RecordPath& path);
    std::vector<std::string> suggestions_for(const Field& field) const;

    Workspace& workspace_;
    Document& document_;
    TopicEditor editor_;
    Record shown_{project_table()}; ///< The document's settings, with all grades.
    TopicTree* tree_;
    QScrollArea* form_area_ = new QScrollArea;
    TopicPreview* preview_;
    QLabel* heading_ = nullptr;
    RecordForm* form_ = nullptr;
    std::pair<QString, std::vector<const Field*>> form_source_; ///< The topic's key, and its fields.
};

} // namespace orrery::editor
