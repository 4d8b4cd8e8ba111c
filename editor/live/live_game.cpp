#include "editor/live/live_game.h"

#include "editor/document/qt_text.h"
#include "editor/live/game_keys.h"

namespace orrery::editor {

LiveGame::LiveGame(Workspace& workspace) : baker_(workspace) {
    next_frame_.setSingleShot(true);
    next_frame_.setTimerType(Qt::PreciseTimer);
    connect(&next_frame_, &QTimer::timeout, this, &LiveGame::keep_time);
    connect(&baker_, &LiveBaker::level_baked, &process_, &GameProcess::set_level);
    connect(&baker_, &LiveBaker::game_baked, &process_, &GameProcess::set_game);
    connect(&baker_, &LiveBaker::level_baked, this, &LiveGame::keep_time);
    connect(&baker_, &LiveBaker::caught_up, this, &LiveGame::take_bakes);
    connect(&baker_, &LiveBaker::refused, this, &LiveGame::take_refusal);
    connect(&baker_, &LiveBaker::progressed, this, &LiveGame::progressed);
    connect(&process_, &GameProcess::answered, this, &LiveGame::take_answer);
    connect(&process_, &GameProcess::failed, this, [this](const QString& reason) {
        const bool was_wanted = is_wanted_;
        stop();
        if (was_wanted) {
            Q_EMIT failed(reason);
        }
    });
}

void LiveGame::prepare(Document& level, QSize size_px) {
    if (!is_wanted_) {
        prepared_size_px_ = size_px;
        begin(level, {});
    }
}

void LiveGame::play(Document& level, Request request) {
    is_wanted_ = true;
    is_paused_ = request.is_paused;
    is_following_ = true;
    followed_.reset();
    begin(level, std::move(request));
    Q_EMIT changed();
}

void LiveGame::begin(Document& level, Request request) {
    if (phase_ == Phase::Starting || phase_ == Phase::Running) {
        process_.stop_game();
    }
    phase_ = Phase::Baking;
    request_ = std::move(request);
    status_ = {};
    trouble_.clear();
    held_keys_.clear();
    clock_.invalidate();
    process_.launch();
    if (phase_ == Phase::Baking) { // Or it has failed to launch.
        baker_.follow(level);
    }
}

void LiveGame::stop() {
    if (std::exchange(phase_, Phase::Idle) != Phase::Idle) {
        process_.stop_game();
    }
    baker_.rest();
    held_keys_.clear();
    if (std::exchange(is_wanted_, false)) {
        set_view(nullptr);
        Q_EMIT stopped();
        Q_EMIT changed();
    }
}

void LiveGame::take_bakes() {
    if (!std::exchange(trouble_, {}).isEmpty()) {
        Q_EMIT changed();
    }
    if (phase_ != Phase::Baking) {
        return;
    }
    phase_ = Phase::Starting;
    process_.order().start = request_.start;
    process_.order().seek_tick = request_.tick;
    ask_for_frame(sight());
}

void LiveGame::take_refusal(const Diagnostics& problems) {
    const Diagnostic* const error = first_error(problems);
    const QString reason = error != nullptr ? to_qt(error->message) : tr("the bake failed");
    if (phase_ != Phase::Baking) {
        trouble_ = reason;
        Q_EMIT changed();
        return;
    }
    const bool was_wanted = is_wanted_;
    stop();
    if (was_wanted) {
        Q_EMIT refused(reason);
    }
}

void LiveGame::take_answer(const live::Order& order, const live::Answer& answer, const QImage& frame) {
    if (phase_ == Phase::Starting && !order.start) {
        process_.send(); // The start had to wait for this answer.
        return;
    }
    if (phase_ != Phase::Starting && phase_ != Phase::Running) {
        return;
    }
    if (!is_wanted_ || !answer.is_playing) {
        const bool has_failed = is_wanted_ && !answer.problem.empty();
        stop();
        if (has_failed) {
            Q_EMIT failed(to_qt(answer.problem));
        }
        return;
    }
    phase_ = Phase::Running;
    status_ = answer;
    since_frame_.start();
    sought_tick_ = process_.order().seek_tick;
    if (!answer.problem.empty()) {
        trouble_ = to_qt(answer.problem);
    }
    show_frame(order, frame);
    Q_EMIT changed();
    Q_EMIT frame_shown(order.level || order.game);
    keep_time();
}

void LiveGame::show_frame(const live::Order& order, const QImage& frame) {
    notice_navigation();
    if (!view_) {
        return;
    }
    const bool fits_view = !frame.isNull() && view_->takes_game_frames();
    if (fits_view && is_following_ && !is_view_held_ && !order.viewpoint) {
        view_->set_viewpoint(status_.viewpoint);
        followed_ = view_->viewpoint();
    }
    view_->show_game(GamePicture{.image = fits_view ? frame : QImage(),
                                 .size_px = QSize(order.size_px.width, order.size_px.height),
                                 .viewpoint = status_.viewpoint,
                                 .craft_at = status_.craft_at,
                                 .craft_heading_deg = status_.craft_heading_deg,
                                 .shows_objects = asked_sight_.shows_objects});
}

void LiveGame::set_view(LevelView* view) {
    if (view == view_) {
        return;
    }
    if (view_) {
        view_->removeEventFilter(this);
        view_->show_game(std::nullopt);
    }
    release_keys();
    view_ = view;
    is_view_held_ = false;
    followed_.reset();
    asked_sight_ = {};
    if (view_) {
        view_->installEventFilter(this);
        view_->show_game(GamePicture{.craft_at = status_.craft_at, .craft_heading_deg = status_.craft_heading_deg});
    }
}

void LiveGame::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    if (view_ && !is_paused) {
        view_->setFocus();
    }
    Q_EMIT changed();
}

void LiveGame::seek(std::uint32_t tick) {
    if (phase_ == Phase::Running) {
        process_.order().seek_tick = sought_tick_ = tick;
        set_paused(true);
        keep_time();
    }
}

void LiveGame::step(int ticks) {
    const std::int64_t wanted = std::int64_t{sought_tick_.value_or(status_.tick)} + ticks;
    if (phase_ == Phase::Running && wanted > status_.last_tick) {
        process_.order().ticks += static_cast<std::uint32_t>(ticks);
        set_paused(true);
    } else {
        seek(static_cast<std::uint32_t>(std::max<std::int64_t>(wanted, 0)));
    }
}

void LiveGame::set_following(bool is_following) {
    is_following_ = is_following;
    followed_.reset();
    Q_EMIT changed();
}

void LiveGame::notice_navigation() {
    if (view_ && followed_ && view_->viewpoint() != *followed_) {
        set_following(false);
    }
}

LiveGame::Sight LiveGame::sight() const {
    if (!is_wanted_) {
        return {prepared_size_px_};
    }
    if (!view_ || !view_->takes_game_frames()) {
        return {{0, 0}};
    }
    const bool is_own_view = !is_following_ || is_view_held_;
    return {view_->size(), view_->devicePixelRatioF(),
            is_own_view ? std::optional(view_->viewpoint()) : std::nullopt, is_own_view || is_paused_};
}

void LiveGame::ask_for_frame(const Sight& wanted) {
    live::Order& order = process_.order();
    asked_sight_ = wanted;
    order.is_paused = !runs();
    order.size_px = {wanted.size_px.width(), wanted.size_px.height()};
    order.pixel_ratio = wanted.pixel_ratio;
    order.viewpoint = wanted.viewpoint;
    if (!process_.is_busy()) {
        process_.send();
    }
}

void LiveGame::follow_draft() {
    if (baker_.is_baking_level()) {
        return;
    }
    std::optional<Level> draft = view_ ? view_->draft() : std::nullopt;
    if (const bool had_draft = std::exchange(has_draft_, draft.has_value()); draft) {
        baker_.show_draft(std::move(*draft));
    } else if (had_draft) {
        baker_.note_edit();
    }
}

/// A frame without the edit would slow its bake, and then stand in the way of the frame with it.
bool LiveGame::waits_for_bake() const {
    constexpr int longest_wait_ms = 100;
    return baker_.is_baking_level() && !process_.order().level && !since_frame_.hasExpired(longest_wait_ms);
}

/// Asks for a frame as soon as a tick is due, or anything else would make the frame differ from the last.
void LiveGame::keep_time() {
    constexpr std::int64_t tick_ns = 1'000'000'000 / sim::ticks_per_second;
    if (phase_ != Phase::Running || process_.is_busy()) {
        return;
    }
    notice_navigation();
    follow_draft();
    if (waits_for_bake()) {
        next_frame_.start(tick_ns / 1'000'000);
        return;
    }
    live::Order& order = process_.order();
    const bool has_paused = clock_.isValid() && !runs();
    if (!runs()) {
        clock_.invalidate();
    } else if (!clock_.isValid()) {
        clock_.start();
        clocked_ticks_ = 0;
    } else {
        const std::int64_t now = clock_.nsecsElapsed() / tick_ns;
        order.ticks += static_cast<std::uint32_t>(now - std::exchange(clocked_ticks_, now));
    }
    if (const Sight wanted = sight();
        order.ticks > 0 || order.seek_tick || order.level || order.game || has_paused || wanted != asked_sight_) {
        ask_for_frame(wanted);
    } else {
        const std::chrono::nanoseconds wait(tick_ns - (runs() ? clock_.nsecsElapsed() % tick_ns : 0));
        next_frame_.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
    }
}

bool LiveGame::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        is_view_held_ = static_cast<QMouseEvent*>(event)->buttons() != Qt::NoButton;
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return take_key(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        release_keys();
        return false;
    default:
        return false;
    }
}

/// While the game is paused, every key is the editor's.
bool LiveGame::take_key(QKeyEvent& event) {
    const std::optional<std::uint16_t> code = game_key_for(event);
    if (event.type() == QEvent::KeyRelease) {
        if (code && !event.isAutoRepeat() && held_keys_.erase(*code) > 0) {
            process_.order().keys.push_back({*code, false});
        }
        return false;
    }
    const bool quits = event.key() == Qt::Key_Escape && !is_view_held_;
    if (is_paused_ || (!code && !quits)) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress && quits) {
        stop();
    } else if (event.type() == QEvent::KeyPress && phase_ == Phase::Running && held_keys_.insert(*code).second) {
        process_.order().keys.push_back({*code, true});
    }
    return true;
}

void LiveGame::release_keys() {
    for (const std::uint16_t code : std::exchange(held_keys_, {})) {
        process_.order().keys.push_back({code, false});
    }
}

} // namespace orrery::editor
