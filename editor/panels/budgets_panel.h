#pragma once

#include "editor/document/bake_job.h"
#include "editor/document/workspace.h"

#include <QLabel>
#include <QPointer>
#include <QTimer>
#include <QTreeWidget>

namespace orrery::editor {

/// Shows how much of each console memory a level uses, and for what. While visible, the panel bakes the level for
/// the console after each change.
class BudgetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit BudgetsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Null for none.
    void set_document(Document* document);

    const std::optional<LevelBudgets>& budgets() const { return budgets_; }

    /// Call this when the panel comes into view.
    void measure();

private:
    void show_report(const BakeReport& report, const std::string& level_id);

    Workspace& workspace_;
    QPointer<Document> document_;
    std::optional<LevelBudgets> budgets_;
    QLabel* note_;
    QTreeWidget* list_ = new QTreeWidget;
    QTimer delay_;
    BakeJob job_;
};

} // namespace orrery::editor
