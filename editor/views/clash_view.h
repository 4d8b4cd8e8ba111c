#pragma once

#include "editor/document/clashes.h"
#include "editor/document/workspace.h"

#include <QLabel>
#include <QPushButton>

namespace orrery::editor {

class ClashSide;

/// A level with merge clashes. It shows one clash at a time, on a canvas for each side, and the user keeps one.
/// Each choice is an undo step of the document.
class ClashView : public QWidget {
    Q_OBJECT

public:
    ClashView(Workspace& workspace, Document& document);

    /// Catches up with the document, which must pass `has_level_clashes`.
    void load();

Q_SIGNALS:
    /// The user has settled the last clash.
    void all_settled();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void show_clash(std::size_t index);
    void frame_difference();
    void replace_text(const QString& label, std::string text);

    Workspace& workspace_;
    Document& document_;
    Clashes clashes_{""};
    std::size_t shown_ = 0;
    std::optional<std::string> combined_; ///< The text that "Combine" gives.
    QLabel* heading_;
    QLabel* difference_;
    QPushButton* previous_;
    QPushButton* next_;
    QPushButton* combine_;
    std::array<ClashSide*, 2> sides_;
};

} // namespace orrery::editor
