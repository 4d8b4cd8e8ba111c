#pragma once

#include "formats/io/diagnostics.h"

#include <QTreeWidget>

namespace orrery::editor {

class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    /// Errors come first.
    void show_problems(Diagnostics problems);

    const Diagnostics& problems() const { return problems_; }

Q_SIGNALS:
    void chosen(const orrery::Diagnostic& problem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Diagnostics problems_;
};

} // namespace orrery::editor
