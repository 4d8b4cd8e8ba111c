#pragma once

#include "editor/document/search.h"

#include <QAbstractItemModel>

namespace orrery::editor {

/// A search's hits under their files. Each hit that can be replaced has a tick.
class HitModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// A hit that the user has unticked stays so, until `tick_all`.
    void show_hits(std::vector<FileHits> files);
    void tick_all() { unticked_.clear(); }

    const std::vector<FileHits>& files() const { return files_; }
    std::vector<FileHits> ticked() const;
    std::size_t count_ticked() const;

    const std::string& path_at(const QModelIndex& index) const { return file_at(index).path; }

    /// Null for a file's row.
    const Hit* hit_at(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractItemModel::flags(index) | Qt::ItemIsUserCheckable;
    }

private:
    const FileHits& file_at(const QModelIndex& index) const;

    /// A hit's row stands for itself, and a file's for all its hits.
    std::span<const Hit> hits_at(const QModelIndex& index) const;
    bool is_ticked(const std::string& path, const Hit& hit) const;

    std::vector<FileHits> files_;
    std::set<std::string> unticked_;
};

} // namespace orrery::editor
