#include "editor/panels/hit_model.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"
#include "formats/source/yaml_format.h"

#include <QFontMetrics>

namespace orrery::editor {
namespace {

/// The same from one search to the next.
std::string identity_of_hit(const std::string& path, const Hit& hit) {
    return fmt::format("{}\n{}\n{}", path, hit.name(), hit.address.back().item.value_or(0));
}

QString text_of_hit(const Hit& hit) {
    constexpr qsizetype most_letters = 300;
    if (hit.field == nullptr) {
        return to_qt(escape_controls(fmt::format("{} · {}", hit.name(), hit.label)));
    }
    const auto* const text = std::get_if<std::string>(&hit.value.data);
    std::string value = text != nullptr ? *text : format_value(hit.value);
    if (hit.is_default) {
        value = hit.field->fallback_note.empty() ? value + " (default)" : '(' + hit.field->fallback_note + ')';
    }
    return to_qt(escape_controls(fmt::format("{}: {}", hit.name(), value))).left(most_letters);
}

} // namespace

void HitModel::show_hits(std::vector<FileHits> files) {
    beginResetModel();
    files_ = std::move(files);
    endResetModel();
}

bool HitModel::is_ticked(const std::string& path, const Hit& hit) const {
    return hit.can_be_replaced && (unticked_.empty() || !unticked_.contains(identity_of_hit(path, hit)));
}

std::vector<FileHits> HitModel::ticked() const {
    std::vector<FileHits> files = files_;
    for (FileHits& file : files) {
        std::erase_if(file.hits, [&](const Hit& hit) { return !is_ticked(file.path, hit); });
    }
    return files;
}

std::size_t HitModel::count_ticked() const {
    std::ptrdiff_t count = 0;
    for (const FileHits& file : files_) {
        count += std::ranges::count_if(file.hits, [&](const Hit& hit) { return is_ticked(file.path, hit); });
    }
    return static_cast<std::size_t>(count);
}

// A file's index has the id 0, and a hit's has its file's row plus 1.

const FileHits& HitModel::file_at(const QModelIndex& index) const {
    return files_.at(index.internalId() == 0 ? static_cast<std::size_t>(index.row()) : index.internalId() - 1);
}

const Hit* HitModel::hit_at(const QModelIndex& index) const {
    return index.internalId() != 0 ? &file_at(index).hits.at(static_cast<std::size_t>(index.row())) : nullptr;
}

std::span<const Hit> HitModel::hits_at(const QModelIndex& index) const {
    return index.internalId() != 0 ? std::span(hit_at(index), 1) : std::span(file_at(index).hits);
}

QModelIndex HitModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
                                         : QModelIndex();
}

QModelIndex HitModel::parent(const QModelIndex& child) const {
    return child.internalId() != 0 ? index(static_cast<int>(child.internalId()) - 1, 0, {}) : QModelIndex();
}

int HitModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(files_.size());
    }
    return parent.internalId() == 0 ? static_cast<int>(file_at(parent).hits.size()) : 0;
}

QVariant HitModel::data(const QModelIndex& index, int role) const {
    const FileHits& file = file_at(index);
    const Hit* const hit = hit_at(index);
    if (role == Qt::DisplayRole) {
        return hit != nullptr ? text_of_hit(*hit)
                              : to_qt(fmt::format("{} ({})", escape_controls(file.path), file.hits.size()));
    }
    if (role == Qt::ToolTipRole && hit != nullptr) {
        const bool is_fixed = hit->field != nullptr && !hit->can_be_replaced;
        return plain_tool_tip(text_of_hit(*hit)) +
               (is_fixed
                    ? plain_tool_tip(tr("Replace leaves this alone. Change it in its form, where its uses follow."))
                    : "");
    }
    if (role == Qt::SizeHintRole) {
        return QSize(0, QFontMetrics(QFont()).height() + 6);
    }
    if (role == Qt::FontRole && hit == nullptr) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::CheckStateRole) {
        return {};
    }
    const auto tickable = std::ranges::count_if(hits_at(index), &Hit::can_be_replaced);
    const auto ticks =
        std::ranges::count_if(hits_at(index), [&](const Hit& any) { return is_ticked(file.path, any); });
    return tickable == 0 ? QVariant()
                         : QVariant(ticks == 0          ? Qt::Unchecked
                                    : ticks == tickable ? Qt::Checked
                                                        : Qt::PartiallyChecked);
}

bool HitModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) {
        return false;
    }
    for (const Hit& hit : hits_at(index)) {
        if (hit.can_be_replaced && value.toInt() == Qt::Unchecked) {
            unticked_.insert(identity_of_hit(path_at(index), hit));
        } else if (hit.can_be_replaced) {
            unticked_.erase(identity_of_hit(path_at(index), hit));
        }
    }
    const QModelIndex file = index.parent().isValid() ? index.parent() : index;
    Q_EMIT dataChanged(file, file);
    Q_EMIT dataChanged(this->index(0, 0, file), this->index(rowCount(file) - 1, 0, file));
    return true;
}

} // namespace orrery::editor
