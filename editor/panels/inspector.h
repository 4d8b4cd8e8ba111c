#pragma once

#include "editor/document/commands.h"
#include "editor/panels/field_editor.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QPointer>
#include <QScrollArea>
#include <QToolButton>

class QGridLayout;

namespace orrery::editor {

/// A form for the selected objects, or for the level when none is selected. Its rows come from their table.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    /// Null for none.
    void set_document(Document* document);

    /// Takes in what has been typed but not yet entered. Call it before saving or playing.
    void commit();

Q_SIGNALS:
    /// The user pressed Enter or Escape in a field, and the keys should go back to the canvas.
    void typing_ended();

private:
    struct Row {
        const Field* field = nullptr;
        FieldEditor* editor = nullptr;
        QToolButton* reset = nullptr;
        QToolButton* stand_in = nullptr; ///< Shown for an unset number whose default is no fixed value.
        QLabel* mixed_note = nullptr;
    };

    std::vector<const Record*> subjects() const;
    void rebuild();
    void add_row(const Field& field, QGridLayout& grid);
    void refresh();
    void edit(const Field& field, const Value& value);

    Workspace& workspace_;
    QPointer<Document> document_;
    const Table* table_ = nullptr; ///< Null when there is nothing to edit, or the objects' types differ.
    std::size_t subject_count_ = 0;
    std::vector<Row> rows_;
    const Field* last_edited_ = nullptr;
    Gesture gesture_ = no_gesture;
    QElapsedTimer since_edit_;
};

} // namespace orrery::editor
