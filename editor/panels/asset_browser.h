#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/asset_requests.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace orrery::editor {

/// Thumbnails of all that can be put in a level, to search and to drag onto the canvas.
class AssetBrowser : public QWidget {
    Q_OBJECT

public:
    AssetBrowser(Workspace& workspace, AssetRequests& requests, QWidget* parent = nullptr);

    /// Nothing while the browser shows every kind.
    std::optional<Referent> shown_kind() const;

    void reveal(const AssetId& asset);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<AssetId> matching_assets() const;
    void fill();

    Workspace& workspace_;
    QComboBox* kind_ = new QComboBox;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* list_;
    QBoxLayout* controls_ = new QHBoxLayout;
    std::vector<AssetId> listed_;
};

} // namespace orrery::editor
