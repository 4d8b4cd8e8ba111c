#include "editor/panels/layers_panel.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/values.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace orrery::editor {
namespace {

std::string layer_of(const QTreeWidgetItem& item) {
    return item.data(LayersPanel::Name, Qt::UserRole).toString().toStdString();
}

void flip(std::set<std::string>& layers, const std::string& layer) {
    if (layers.erase(layer) == 0) {
        layers.insert(layer);
    }
}

} // namespace

LayersPanel::LayersPanel(QWidget* parent) : QWidget(parent) {
    list_->setColumnCount(Count + 1);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->header()->setMinimumSectionSize(24);
    fit_columns(*list_, Name);
    QToolButton* add = make_icon_button("add", "add layer", tr("Add a layer, with the selected objects in it"));
    QToolButton* remove = make_icon_button("delete", "remove layer", tr("Remove this layer, and keep its objects"));
    auto* take = new QToolButton;
    take->setObjectName("move to layer");
    take->setText(tr("Move Selection Here"));
    take->setAutoRaise(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove);
    buttons->addStretch();
    buttons->addWidget(take);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 0, 2);
    column->setSpacing(2);
    column->addWidget(list_);
    column->addLayout(buttons);
    setEnabled(false);

    refresh_delay_.setSingleShot(true);
    refresh_delay_.setInterval(100);
    connect(&refresh_delay_, &QTimer::timeout, this, &LayersPanel::refresh);
    connect(list_, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* item, int clicked) { click(layer_of(*item), clicked); });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item, int clicked) {
        const std::string layer = layer_of(*item);
        if (const std::optional<QString> name =
                clicked == Name && !layer.empty()
                    ? ask_for_name(this, tr("Rename Layer"), tr("Rename"), to_qt(layer))
                    : std::nullopt) {
            rename(layer, name->toStdString());
        }
    });
    connect(add, &QToolButton::clicked, this, &LayersPanel::add_layer);
    connect(remove, &QToolButton::clicked, this, [this] { rename(std::string(document_->layers().current), ""); });
    connect(take, &QToolButton::clicked, this, [this] {
        if (const std::string layer = document_->layers().current; !document_->selection().empty()) {
            set_field(*document_, key::layer, text_or_unset(layer));
        }
    });
}

void LayersPanel::set_document(Document* document) {
    if (document_) {
        document_->disconnect(&refresh_delay_);
    }
    document_ = document;
    if (document != nullptr) {
        connect(document, &Document::changed, &refresh_delay_, qOverload<>(&QTimer::start));
    }
    setEnabled(document != nullptr);
    refresh();
}

void LayersPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LayersPanel::refresh() {
    if (!document_ || !document_->level() || !isVisible()) {
        list_->clear();
        return;
    }
    const Layers& layers = document_->layers();
    std::map<std::string, int> counts{{"", 0}, {layers.current, 0}};
    for (const std::string& layer : layers.added) {
        counts[layer] = 0;
    }
    for (const auto& [key, object] : document_->level()->objects) {
        ++counts[object.text(key::layer)];
    }
    // Rows are used again, so that a double click finds the one that its first click did.
    while (std::cmp_greater(list_->topLevelItemCount(), counts.size())) {
        delete list_->topLevelItem(0);
    }
    int row = 0;
    for (const auto& [layer, count] : counts) {
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        item->setIcon(Shown, named_icon(layers.hidden.contains(layer) ? "hidden" : "shown"));
        item->setToolTip(Shown, tr("Hide or show it. The game has it either way."));
        item->setIcon(Locked, named_icon(layers.locked.contains(layer) ? "locked" : "unlocked"));
        item->setToolTip(Locked, tr("Lock or unlock it"));
        item->setText(Name, layer.empty() ? tr("Main") : to_qt(layer));
        item->setData(Name, Qt::UserRole, to_qt(layer));
        item->setSizeHint(Name, {0, 24});
        item->setText(Count, QString::number(count));
        if (layer == layers.current) {
            list_->setCurrentItem(item);
        }
        ++row;
    }
}

void LayersPanel::click(const std::string& layer, int column) {
    Layers layers = document_->layers();
    if (column == Shown || column == Locked) {
        flip(column == Shown ? layers.hidden : layers.locked, layer);
        layers.current = layers.is_editable(layers.current) ? layers.current : "";
    } else {
        layers.current = layer;
    }
    document_->set_layers(std::move(layers));
    refresh();
}

void LayersPanel::add_layer() {
    const std::optional<QString> name = ask_for_name(this, tr("New Layer"), tr("Create"), tr("Scenery"));
    if (!name || !document_) {
        return;
    }
    Layers layers = document_->layers();
    layers.added.insert(layers.current = name->toStdString());
    if (!document_->selection().empty()) {
        set_field(*document_, key::layer, {layers.current});
    }
    document_->set_layers(std::move(layers));
    refresh();
}

void LayersPanel::rename(const std::string& layer, const std::string& name) {
    merge_layer(*document_, layer, name);
    Layers layers = document_->layers();
    for (std::set<std::string>* marked : {&layers.added, &layers.hidden, &layers.locked}) {
        if (marked->erase(layer) > 0 && !name.empty()) {
            marked->insert(name);
        }
    }
    layers.current = name;
    document_->set_layers(std::move(layers));
    refresh();
}

} // namespace orrery::editor
