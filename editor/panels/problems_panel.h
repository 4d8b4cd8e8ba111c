#pragma once

#include "editor/document/fixes.h"
#include "formats/io/diagnostics.h"

#include <QTreeWidget>

namespace orrery::editor {

class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Errors come first.
    void show_problems(Diagnostics problems);

    const Diagnostics& problems() const { return problems_; }

Q_SIGNALS:
    void chosen(const orrery::Diagnostic& problem);
    void fix_chosen(const orrery::Diagnostic& problem, const orrery::editor::Fix& fix);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* make_fix_button(const Diagnostic& problem);

    Workspace& workspace_;
    Diagnostics problems_;
};

} // namespace orrery::editor
