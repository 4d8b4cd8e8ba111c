#pragma once

#include "editor/document/commands.h"
#include "editor/forms/field_editor.h"

#include <QPointer>

namespace orrery::editor {

/// The centre of several selected objects. Typing another moves them all together. It hides for fewer than two.
class GroupPosition : public QWidget {
    Q_OBJECT

public:
    explicit GroupPosition(Workspace& workspace);

    /// Null for none. Call this again whenever the document or its selection changes.
    void show_selection(Document* document);

    /// Takes in what has been typed but not yet entered.
    void commit();

Q_SIGNALS:
    /// The user pressed Enter or Escape.
    void typing_ended();

private:
    Workspace& workspace_;
    QPointer<Document> document_;
    const Field* field_ = nullptr;
    FieldEditor* editor_ = nullptr;
};

} // namespace orrery::editor
