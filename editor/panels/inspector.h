#pragma once

#include "editor/document/event_stepper.h"
#include "editor/document/rule_scope.h"
#include "editor/forms/record_form.h"
#include "editor/forms/widgets.h"
#include "editor/panels/group_position.h"
#include "editor/panels/instance_box.h"
#include "editor/panels/parameter_list.h"
#include "editor/panels/shape_chooser.h"
#include "editor/previews/screen_preview.h"

#include <QPointer>
#include <QScrollArea>

namespace orrery::editor {

/// A form for the selected objects, or for the level when none is selected. Objects of several types show the
/// fields that they all share. Edits to a chosen member of an instance become its overrides.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    /// Null for none.
    void set_document(Document* document);

    /// Takes in what has been typed but not yet entered. Call it before saving or playing.
    void commit();

    /// Puts the cursor in that row, if there is one.
    void start_editing(const QString& field);

    /// An empty value cancels the pick.
    void take_pick(const Value& value);

Q_SIGNALS:
    /// The user pressed Enter or Escape in a field, and the keys should go back to the canvas.
    void typing_ended();

    void refused(const QString& reason);

    /// The user wants to click one of `ids` on the canvas, or with none a place. Answer with `take_pick`.
    void pick_wanted(const std::optional<std::set<std::string>>& ids);

    /// The pick has been taken, or the form has moved on.
    void pick_ended();

private:
    std::vector<const Record*> subjects() const;
    bool shows_prefab_itself() const;
    std::vector<const Field*> fields_for(const std::vector<const Record*>& records) const;
    bool is_shown(const Field& field, const std::vector<const Record*>& records) const;
    std::vector<std::string> suggestions_for(const Field& field) const;
    Record defaults_for(const Record& record) const;
    const RuleScope& rule_scope() const;
    FormContext form_context();
    void rename(const Field& field, const std::string& from, const std::string& to);
    void rebuild();
    void refresh();
    void edit(const Field& field, const Value& value, Gesture gesture);
    void add_prefab_parts();
    void show_prefab_parts(const std::vector<const Record*>& records);
    void edit_member(const Field& field, const Value& value, Gesture gesture);

    Workspace& workspace_;
    QPointer<Document> document_;
    std::vector<const Field*> fields_;
    QLabel* heading_ = make_heading({});
    QLabel* note_ = make_note({});
    ShapeChooser* shape_ = new ShapeChooser;
    GroupPosition* group_position_;
    EventStepper event_stepper_;
    QVBoxLayout* column_;
    RecordForm* form_ = nullptr;
    ScreenPreview* message_;
    MemberChooser* members_ = nullptr;
    ArgumentForm* arguments_ = nullptr;
    DifferenceList* differences_ = nullptr;
    ParameterList* parameters_ = nullptr;
    std::optional<Member> member_;                ///< The chosen member, as of the last refresh.
    mutable std::optional<RuleScope> rule_scope_; ///< Made when it is needed, and dropped at any change.
    std::function<void(const Value&)> on_pick_;   ///< Set while a pick is wanted.
};

} // namespace orrery::editor
