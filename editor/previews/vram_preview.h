#pragma once

#include "editor/document/bake_job.h"
#include "editor/document/workspace.h"
#include "editor/previews/vram_canvas.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace orrery::editor {

/// The VRAM map: where a bake of the project as it stands would put each picture.
class VramPreview final : public QWidget {
    Q_OBJECT

public:
    explicit VramPreview(Workspace& workspace);

Q_SIGNALS:
    /// An empty `at` asks to unpin the piece.
    void pin_wanted(const orrery::VramPiece& piece, std::optional<orrery::VramPoint> at);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Tims = std::map<std::string, Bytes>; ///< By path.

    QLayout* make_controls();
    void lay_out();
    void show_layout(const BakeReport& report, const Tims& tims);
    void describe_choice();

    Workspace& workspace_;
    BakeJob baker_;
    VramCanvas* canvas_ = new VramCanvas;
    QComboBox* loads_ = new QComboBox;
    QPushButton* pin_ = new QPushButton;
    QLabel* status_;
    QLabel* problem_;
};

} // namespace orrery::editor
