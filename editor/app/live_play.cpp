#include "editor/app/live_play.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLayout>

namespace orrery::editor {

LivePlay::LivePlay(Workspace& workspace, DocumentTabs& tabs) : tabs_(tabs), game_(workspace) {
    ready_delay_.setSingleShot(true);
    ready_delay_.setInterval(700);
    connect(&ready_delay_, &QTimer::timeout, this, &LivePlay::prepare);
    connect(&workspace, &Workspace::project_changed, this, &LivePlay::want_ready);
    connect(&workspace, &Workspace::edited, this, [this] {
        if (ready_delay_.isActive()) {
            ready_delay_.start();
        }
    });
    connect(&workspace, &Workspace::edited, this, &LivePlay::take_keys_back, Qt::QueuedConnection);
    connect(&tabs, &DocumentTabs::front_changed, this, &LivePlay::follow_front);
    connect(&tabs, &DocumentTabs::page_closing, this, [this](const DocumentPage* page) {
        if (page == page_ || !page_) {
            game_.stop();
        }
    });
    connect(&game_, &LiveGame::stopped, this, &LivePlay::leave);
}

LivePlay::~LivePlay() {
    game_.stop();
}

void LivePlay::set_bar_actions(QList<QAction*> before, QList<QAction*> after) {
    actions_before_ = std::move(before);
    actions_after_ = std::move(after);
}

void LivePlay::play(LiveGame::Request request) {
    DocumentPage& page = *tabs_.current();
    if (&page != page_) {
        game_.stop();
        enter(page);
    }
    page.set_shows_scene(true);
    game_.set_view(page.level_view());
    page.setFocus();
    game_.play(page.document(), std::move(request));
}

void LivePlay::enter(DocumentPage& page) {
    look_ = {.shows_scene = page.shows_scene(),
             .is_fitted = page.canvas().is_fitted(),
             .map = page.canvas().viewpoint()};
    bar_ = new PlayBar(game_, actions_before_, actions_after_);
    page.layout()->addWidget(bar_);
    bar_->show();
    page.layout()->activate();
    page.set_shows_scene(true);
    look_.scene = page.scene().viewpoint();
    page_ = &page;
    connect(&page.document(), &Document::path_changed, bar_, [this] { game_.stop(); });
}

/// A view that the user has moved during the game stays where they put it.
void LivePlay::leave() {
    DocumentPage* const page = std::exchange(page_, nullptr);
    if (page == nullptr) {
        return;
    }
    bar_->hide();
    bar_->deleteLater();
    if (!game_.is_following()) {
        return;
    }
    page->scene().set_viewpoint(look_.scene);
    if (look_.is_fitted) {
        page->canvas().zoom_to_fit();
    } else {
        page->canvas().set_viewpoint(look_.map);
    }
    if (page->shows_scene()) {
        page->set_shows_scene(look_.shows_scene);
    }
}

/// After a choice from a list or a click on a box, the arrow keys would go on changing that.
void LivePlay::take_keys_back() {
    QWidget* const focus = QApplication::focusWidget();
    const auto* const list = qobject_cast<QComboBox*>(focus);
    const bool takes_no_typing =
        (list != nullptr && !list->isEditable()) || qobject_cast<QAbstractButton*>(focus) != nullptr;
    if (page_ && page_ == tabs_.current() && !game_.is_paused() && takes_no_typing) {
        page_->setFocus();
    }
}

void LivePlay::follow_front() {
    if (page_) {
        game_.set_view(page_ == tabs_.current() ? page_->level_view() : nullptr);
    }
    want_ready();
}

void LivePlay::set_kept_ready(bool is_kept_ready) {
    is_kept_ready_ = is_kept_ready;
    want_ready();
}

void LivePlay::want_ready() {
    if (is_kept_ready_) {
        ready_delay_.start();
    }
}

void LivePlay::prepare() {
    const DocumentPage* const page = tabs_.current();
    if (page != nullptr && page->level_view() != nullptr && !page->document().level_id().empty()) {
        game_.prepare(page->document(), page->level_view()->size());
    }
}

} // namespace orrery::editor
