#pragma once

#include "editor/document/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QToolButton>
#include <QVBoxLayout>

namespace orrery::editor {

/// The inspector's part for a prefab's parameters. It makes one from a field of the selection, renames and removes.
class ParameterList : public QWidget {
    Q_OBJECT

public:
    explicit ParameterList(Workspace& workspace);

    /// Hidden unless `document` is a prefab. `fields` are those that the inspector shows.
    void show_selection(Document* document, std::vector<const Field*> fields);

    /// Takes in a name that has been typed but not yet entered.
    void commit();

Q_SIGNALS:
    void refused(const QString& reason);

private:
    struct Row {
        QWidget* whole = nullptr;
        QLineEdit* name = nullptr;
        QLabel* targets = nullptr;
        QToolButton* remove = nullptr;
        std::string shown_name;
    };

    void add_row();
    void rename(std::size_t index);
    void offer_fields();
    void expose(const Field& field);
    void attempt(const std::function<bool(Diagnostics&)>& edit);

    Workspace& workspace_;
    QPointer<Document> document_;
    std::vector<const Field*> fields_;
    std::vector<Row> rows_;
    QVBoxLayout* list_ = new QVBoxLayout;
    QLabel* note_;
    QToolButton* expose_;
};

} // namespace orrery::editor
