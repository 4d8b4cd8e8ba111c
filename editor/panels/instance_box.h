#pragma once

#include "editor/document/differences.h"
#include "editor/forms/record_form.h"

#include <QComboBox>
#include <QPointer>

/// The inspector's parts for an instance of a prefab. Each hides itself unless the selection is one instance.
namespace orrery::editor {

/// Chooses the instance itself, or one of its members.
class MemberChooser : public QComboBox {
    Q_OBJECT

public:
    MemberChooser();

    /// `document` may be null.
    void show_selection(Document* document);

private:
    QPointer<Document> document_;
};

/// The prefab's parameters, as fields of the instance.
class ArgumentForm : public QWidget {
    Q_OBJECT

public:
    explicit ArgumentForm(FormContext context);

    void show_selection(Document* document);
    void commit();

Q_SIGNALS:
    void typing_ended();

private:
    void rebuild(Table parameters);

    FormContext context_;
    QPointer<Document> document_;
    std::shared_ptr<const Table> parameters_ = std::make_shared<Table>();
    RecordForm* form_ = nullptr;
    std::string instance_id_;
};

/// What the instance changes, with buttons that revert it or apply it to the prefab.
class DifferenceList : public QWidget {
    Q_OBJECT

public:
    explicit DifferenceList(Workspace& workspace);

    void show_selection(Document* document);

Q_SIGNALS:
    /// Comes before a button acts, so that what has been typed can be taken in.
    void acting();

    void refused(const QString& reason);

private:
    struct Row {
        QWidget* whole = nullptr;
        QLabel* text = nullptr;
        QToolButton* revert = nullptr;
        QToolButton* apply = nullptr;
    };

    void add_row();

    /// With no index, for all.
    void act(bool applies, std::optional<std::size_t> index);

    Workspace& workspace_;
    QPointer<Document> document_;
    std::vector<Difference> differences_;
    std::vector<Row> rows_;
    QVBoxLayout* list_ = new QVBoxLayout;
};

} // namespace orrery::editor
