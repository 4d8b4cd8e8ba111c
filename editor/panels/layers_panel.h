#pragma once

#include "editor/document/document.h"

#include <QPointer>
#include <QTimer>
#include <QTreeWidget>

namespace orrery::editor {

/// A level's layers, to hide, lock, add and rename. New objects go in the one that is chosen.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    enum Column { Shown, Locked, Name, Count };

    explicit LayersPanel(QWidget* parent = nullptr);

    /// Null for none.
    void set_document(Document* document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void click(const std::string& layer, int column);
    void add_layer();

    /// An empty `name` moves the layer's objects to the main layer.
    void rename(const std::string& layer, const std::string& name);

    QPointer<Document> document_;
    QTreeWidget* list_ = new QTreeWidget;
    QTimer refresh_delay_; ///< Refreshing is put off, as counting reads every object.
};

} // namespace orrery::editor
