#include "editor/panels/group_position.h"

#include "editor/document/arrange.h"
#include "editor/document/edits.h"
#include "editor/document/qt_geometry.h"

#include <QHBoxLayout>
#include <QLabel>

namespace orrery::editor {

GroupPosition::GroupPosition(Workspace& workspace) : workspace_(workspace) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(new QLabel(tr("Their centre")));
    setToolTip(tr("The middle of the selection. Change it to move them all together."));
}

void GroupPosition::show_selection(Document* document) {
    document_ = document != nullptr && document->selection().size() > 1 ? document : nullptr;
    setVisible(!document_.isNull());
    if (!document_) {
        return;
    }
    // Every type of a kind of level has the same unit and range for its place.
    const Field& at = Schema::builtin().find(document->level()->kind, Trait::Craft)->field(key::at);
    if (std::exchange(field_, &at) != &at) {
        delete editor_;
        static_cast<QBoxLayout*>(layout())->addWidget(editor_ = FieldEditor::create(at, {workspace_}), 1);
        editor_->setObjectName("their centre");
        connect(editor_, &FieldEditor::edited, this, [this](const Value& centre) {
            if (document_) {
                move_selection(*document_, to_pair(to_qpoint(centre.as<Pair>()) - centre_of_selection(*document_)));
            }
        });
        connect(editor_, &FieldEditor::typing_ended, this, &GroupPosition::typing_ended);
    }
    editor_->show_value({to_pair(centre_of_selection(*document))});
}

void GroupPosition::commit() {
    if (document_) {
        editor_->commit();
    }
}

} // namespace orrery::editor
