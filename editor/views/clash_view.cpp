#include "editor/views/clash_view.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/views/canvas.h"
#include "editor/views/yaml_highlighter.h"

#include <QFontDatabase>
#include <QHBoxLayout>
#include <QPlainTextEdit>

namespace orrery::editor {
namespace {

/// Lets the user pan and zoom, and change nothing.
class LookingTool final : public Tool {
public:
    void press(const Pointer& /*pointer*/) override {}
    bool nudge(const Pointer& /*pointer*/, Pair /*by*/, Gesture /*gesture*/) override { return true; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

QPushButton* make_clash_button(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

/// One side's version of the level, its lines of the clash, and the button that keeps them.
class ClashSide final : public QWidget {
public:
    ClashSide(Workspace& workspace, const std::string& path, Side side)
        : version(workspace.root(), path, {}, workspace.project().settings,
                  [&workspace](const std::string& id) { return workspace.prefab(id); }),
          canvas(workspace, version),
          keep(side == Side::Mine ? make_clash_button("keep mine", tr("Keep Mine"))
                                  : make_clash_button("keep theirs", tr("Keep Theirs"))),
          workspace_(workspace),
          side_(side) {
        canvas.setObjectName(side == Side::Mine ? "mine" : "theirs");
        canvas.setMinimumSize(160, 120);
        canvas.setAcceptDrops(false);
        canvas.set_tool(std::make_shared<LookingTool>());
        canvas.set_gravity_layers({.heat = false, .arrows = false});
        lines_->setReadOnly(true);
        lines_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        lines_->setFixedHeight(5 * lines_->fontMetrics().lineSpacing());
        lines_->setPlaceholderText(tr("This side has no such lines."));
        new YamlHighlighter(*lines_);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        title_->setWordWrap(false);

        auto* row = new QHBoxLayout;
        row->addWidget(title_, 1);
        row->addWidget(keep);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(row);
        column->addWidget(&canvas, 1);
        column->addWidget(lines_);
        connect(&workspace, &Workspace::prefabs_changed, &version, [this] { version.drawables().forget(); });
    }

    ~ClashSide() override { forget_terrain(); }

    void show_clash(const Clashes& clashes, std::size_t index, Content content) {
        forget_terrain();
        version.swap_content(content);
        canvas.setVisible(version.level().has_value());
        const QString label = to_qt(clashes.label(index, side_));
        const QString title = side_ == Side::Mine ? tr("Mine") : tr("Theirs");
        title_->setText(label.isEmpty() || label == "ours" || label == "theirs" ? title
                                                                                : tr("%1 (%2)").arg(title, label));
        lines_->setPlainText(
            to_qt(clashes.lines(index, side_)).remove('\r').chopped(clashes.lines(index, side_).empty() ? 0 : 1));
    }

    Document version;
    Canvas canvas;
    QPushButton* const keep;

private:
    /// The artwork keeps each level's ground by the level's address.
    void forget_terrain() {
        if (version.level()) {
            workspace_.artwork().forget(*version.level());
        }
    }

    Workspace& workspace_;
    Side side_;
    QLabel* title_ = make_heading({});
    QPlainTextEdit* lines_ = new QPlainTextEdit;
};

ClashView::ClashView(Workspace& workspace, Document& document)
    : workspace_(workspace),
      document_(document),
      heading_(make_heading({})),
      difference_(make_note({})),
      previous_(make_clash_button("previous clash", tr("Previous"))),
      next_(make_clash_button("next clash", tr("Next"))),
      combine_(make_clash_button("combine", tr("Combine What Fits Together"))),
      sides_{new ClashSide(workspace, document.path(), Side::Mine),
             new ClashSide(workspace, document.path(), Side::Theirs)} {
    setFocusPolicy(Qt::StrongFocus);
    heading_->setObjectName("clash count");
    heading_->setWordWrap(false);
    difference_->setObjectName("difference");
    difference_->setForegroundRole(QPalette::WindowText);
    combine_->setToolTip(
        tr("Git compared whole lines. This keeps both sides' changes wherever they are to different "
           "objects or fields, and leaves only the true clashes."));
    auto* bar = new QHBoxLayout;
    bar->addWidget(heading_);
    bar->addSpacing(12);
    bar->addWidget(difference_, 1);
    bar->addWidget(combine_);
    bar->addWidget(previous_);
    bar->addWidget(next_);
    auto* pair = new QHBoxLayout;
    pair->setSpacing(12);
    auto* column = new QVBoxLayout(this);
    column->addLayout(bar);
    column->addLayout(pair, 1);

    for (const auto& [side, own, other] :
         {std::tuple(Side::Mine, sides_[0], sides_[1]), std::tuple(Side::Theirs, sides_[1], sides_[0])}) {
        pair->addWidget(own, 1);
        connect(own->keep, &QPushButton::clicked, this, [this, kept = side] {
            replace_text(kept == Side::Mine ? tr("Keep Mine") : tr("Keep Theirs"), clashes_.settled(shown_, kept));
        });
        connect(&own->canvas, &Canvas::view_changed, this, [from = &own->canvas, to = &other->canvas] {
            const QSignalBlocker quiet(to);
            to->look_at(from->viewport().centre, from->viewport().units_per_px);
        });
    }
    connect(previous_, &QPushButton::clicked, this, [this] { show_clash(shown_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { show_clash(shown_ + 1); });
    connect(combine_, &QPushButton::clicked, this,
            [this] { replace_text(tr("Combine Changes"), combined_.value()); });
}

void ClashView::load() {
    clashes_ = Clashes(document_.text());
    // Orrery's own merge, which calls this side "ours", has combined all that can be.
    combined_ = clashes_.label(0, Side::Mine) != "ours"
                    ? merged_again_by_fields(workspace_.root() / document_.path(), clashes_,
                                             Schema::of(workspace_.project().settings))
                    : std::nullopt;
    if (combined_) {
        const Clashes left(*combined_);
        if (left.all_for(Side::Mine) == clashes_.all_for(Side::Mine) &&
            left.all_for(Side::Theirs) == clashes_.all_for(Side::Theirs)) {
            combined_.reset();
        }
    }
    combine_->setVisible(combined_.has_value());
    show_clash(std::min(shown_, clashes_.count() - 1));
}

void ClashView::show_clash(std::size_t index) {
    shown_ = index;
    heading_->setText(tr("Clash %1 of %2").arg(index + 1).arg(clashes_.count()));
    previous_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < clashes_.count());

    Content their_content = document_.parse(clashes_.preview(index, Side::Theirs));
    if (!their_content.level) { // The clash only makes sense together with another.
        their_content = document_.parse(clashes_.all_for(Side::Theirs));
    }
    sides_[0]->show_clash(clashes_, index, document_.parse(clashes_.all_for(Side::Mine)));
    sides_[1]->show_clash(clashes_, index, std::move(their_content));

    Document& mine = sides_[0]->version;
    Document& theirs = sides_[1]->version;
    const Level& their_level = theirs.level() ? *theirs.level() : *mine.level();
    mine.select(objects_that_differ(*mine.level(), their_level));
    theirs.select(objects_that_differ(their_level, *mine.level()));
    difference_->setText(theirs.level() ? describe_difference(*mine.level(), their_level)
                                        : tr("Their version has errors, and cannot be drawn."));
    frame_difference();
}

/// Shows what differs, with enough of the level around it to tell where that is.
void ClashView::frame_difference() {
    constexpr double most_zoom = 3;
    Canvas& canvas = sides_[0]->canvas;
    QRectF area;
    for (const ClashSide* side : sides_) {
        if (side->version.level()) {
            area |= LevelShapes(workspace_, side->version, 1).bounds_of(side->version.selection());
        }
    }
    canvas.zoom_to_fit();
    if (!area.isNull()) {
        const double fitted = 1.5 * std::max(area.width() / canvas.width(), area.height() / canvas.height());
        canvas.look_at(area.center(), std::max(fitted, canvas.viewport().units_per_px / most_zoom));
    }
}

/// The canvases get their sizes after this widget does.
void ClashView::resizeEvent(QResizeEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &ClashView::frame_difference, Qt::QueuedConnection);
}

void ClashView::replace_text(const QString& label, std::string text) {
    const bool is_last = Clashes(text).count() == 0;
    document_.history().push(new SwapContent(document_, label, document_.parse(std::move(text)), no_gesture));
    if (is_last) {
        Q_EMIT all_settled();
    }
}

} // namespace orrery::editor
