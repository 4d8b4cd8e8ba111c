#include "editor/app/document_page.h"

#include "editor/document/values.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace orrery::editor {

DocumentPage::DocumentPage(Workspace& workspace, Document& document, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      document_(document),
      canvas_(new Canvas(workspace, document)),
      scene_(new SceneView(workspace, document)),
      text_view_(new TextView(document)) {
    views_->addWidget(canvas_);
    views_->addWidget(scene_);
    views_->addWidget(text_view_);
    if (document.is_project()) {
        settings_ = new SettingsPage(workspace, document);
        views_->addWidget(settings_);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(views_, 1);
    show_view();

    connect(views_, &QStackedWidget::currentChanged, this, &DocumentPage::view_changed);
    connect(&document, &Document::changed, this, [this] {
        // Keep the text view during typing, or it would close as soon as the text parsed.
        wants_text_ = wants_text_ || (shows_text() && text_view_->hasFocus());
        show_view();
    });
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this](bool is_saved) {
        if (banner_ && is_saved) {
            banner_->deleteLater();
        }
    });
}

void DocumentPage::show_view() {
    QWidget* view = text_view_;
    if (!wants_text_ && document_.project()) {
        view = settings_;
    } else if (!wants_text_ && document_.level()) {
        view = wants_scene_ && document_.level()->info().has_ground ? static_cast<QWidget*>(scene_) : canvas_;
    } else if (!wants_text_ && has_level_clashes(document_)) {
        view = &loaded_clash_view();
    }
    setFocusProxy(view);
    views_->setCurrentWidget(view);
}

ClashView& DocumentPage::loaded_clash_view() {
    if (clash_view_ == nullptr) {
        views_->addWidget(clash_view_ = new ClashView(workspace_, document_));
        connect(clash_view_, &ClashView::all_settled, this, [this] {
            show_banner(tr("Every clash is settled. Save the level to keep your choices."), {{tr("OK"), [] {}}});
        });
    }
    if (banner_ && banner_->findChild<QPushButton*>("ok") != nullptr && views_->currentWidget() != clash_view_) {
        banner_->hide(); // An Undo has brought a clash back.
    }
    clash_view_->load();
    return *clash_view_;
}

void DocumentPage::set_shows_scene(bool wants_scene) {
    wants_scene_ = wants_scene;
    set_shows_text(false);
}

void DocumentPage::set_shows_text(bool wants_text) {
    wants_text_ = wants_text;
    show_view();
}

void DocumentPage::go_to(const Diagnostic& problem) {
    const std::string& id = problem.object;
    if (level_view() != nullptr && !id.empty()) {
        const std::optional<ObjectKey> exact = document_.level()->key_of(id);
        if (const std::optional<ObjectKey> key = exact ? exact : document_.level()->key_of(instance_id_of(id))) {
            document_.select({*key});
            level_view()->reveal(document_.level()->objects.at(*key));
            return;
        }
    }
    // What could not be read has no form, and is mended in the text.
    const bool has_form = problem.severity == Severity::Warning || problem.cause != Cause::Other;
    if (shows_text() || !has_form) {
        set_shows_text(true);
        text_view_->go_to(problem.position);
    } else if (settings_ != nullptr) {
        settings_->go_to(problem.position);
    } else {
        document_.select({});
    }
}

void DocumentPage::show_banner(const QString& text, const std::vector<Answer>& answers) {
    delete banner_;
    banner_ = new QFrame;
    banner_->setObjectName("banner");
    auto* row = new QHBoxLayout(banner_);
    row->setContentsMargins(10, 4, 6, 4);
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    row->addWidget(label, 1);
    for (const auto& [words, act] : answers) {
        auto* button = new QPushButton(words);
        button->setObjectName(words.toLower());
        connect(button, &QPushButton::clicked, this, [this, chosen = act] {
            banner_->hide();
            banner_->deleteLater();
            chosen();
        });
        row->addWidget(button);
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(0, banner_);
}

void DocumentPage::ask_about_disk() {
    if (banner_ && banner_->findChild<QPushButton*>("merge") != nullptr && !banner_->isHidden()) {
        return;
    }
    show_banner(tr("Another program has changed this file, and you have unsaved changes."),
                {{tr("Merge"), [this] { document_.merge_with_disk(); }},
                 {tr("Load Theirs"), [this] { document_.reload(); }},
                 {tr("Keep Mine"), [this] { document_.disregard_disk(); }}});
}

void DocumentPage::tell_of_recovery() {
    show_banner(tr("The editor did not close last time. Your unsaved changes are back, and Undo removes them."),
                {{tr("OK"), [] {}}});
}

} // namespace orrery::editor
