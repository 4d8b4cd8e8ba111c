#pragma once

#include "editor/document/workspace.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QPointer>

namespace orrery::editor {

/// A level's objects that match a search, by type and then by id.
class ObjectListModel : public QAbstractListModel {
    Q_OBJECT

public:
    ObjectListModel(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), workspace_(workspace) {}

    void set_document(Document* document);

    /// Each word has to be in the object's id, type, kind or layer.
    void set_search(const QString& words);

    ObjectKey key_at(int row) const { return rows_.at(static_cast<std::size_t>(row)).key; }

    /// -1 if the object is not listed.
    int row_of(ObjectKey key) const;

    bool is_selected(int row) const { return document_ && document_->selection().contains(key_at(row)); }

    /// The role for the type and layer that are shown beside the id.
    static constexpr int detail_role = Qt::UserRole;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    struct Row {
        const Table* type = nullptr;
        std::string id;
        ObjectKey key = 0;

        auto operator<=>(const Row&) const = default;
    };

    bool matches(const Record& object) const;
    void list_all();
    void follow(const Selection& changed);

    Workspace& workspace_;
    QPointer<Document> document_;
    QStringList words_;
    std::vector<Row> rows_; ///< Sorted.
};

} // namespace orrery::editor
