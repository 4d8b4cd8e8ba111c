#pragma once

#include "editor/live/game_process.h"
#include "editor/live/live_baker.h"
#include "editor/views/level_view.h"

#include <QElapsedTimer>

namespace orrery::editor {

/// A level that is played in one of its views, and takes in each edit as it runs.
class LiveGame : public QObject {
    Q_OBJECT

public:
    struct Request {
        live::Start start;
        std::optional<std::uint32_t> tick; ///< Where a replay is joined.
        bool is_paused = false;
    };

    explicit LiveGame(Workspace& workspace);

    /// Does beforehand all that a game of this level will need, and shows nothing. Ignored during a game.
    void prepare(Document& level, QSize size_px);

    /// Ends any earlier game. Give it a view first.
    void play(Document& level, Request request);
    void stop();

    /// Null while the level is out of sight, and then the game waits.
    void set_view(LevelView* view);

    bool is_preparing() const { return phase_ == Phase::Baking || phase_ == Phase::Starting; }
    bool is_playing() const { return is_wanted_; }
    bool is_paused() const { return is_paused_; }
    void set_paused(bool is_paused);

    // Both pause the game. A step past the last tick plays a new one.
    void seek(std::uint32_t tick);
    void step(int ticks);

    /// Whether the view goes with the game's camera, as it does until the user moves it.
    bool is_following() const { return is_following_; }
    void set_following(bool is_following);

    const live::Answer& status() const { return status_; }

    /// Why the latest edit is not in the game, or empty.
    const QString& trouble() const { return trouble_; }

Q_SIGNALS:
    /// Anything that the functions above tell of has changed.
    void changed();

    /// `has_edit` is set for the first frame of a new bake of the level or its assets.
    void frame_shown(bool has_edit);

    void progressed(int done, int total);
    void stopped();

    // Either comes after `stopped`.
    void refused(const QString& reason);
    void failed(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Phase { Idle, Baking, Starting, Running };

    /// What a frame depends on, apart from the game.
    struct Sight {
        QSize size_px;
        double pixel_ratio = 1;
        std::optional<player::Viewpoint> viewpoint;
        bool shows_objects = false;

        bool operator==(const Sight&) const = default;
    };

    void begin(Document& level, Request request);
    void take_bakes();
    void take_refusal(const Diagnostics& problems);
    void take_answer(const live::Order& order, const live::Answer& answer, const QImage& frame);
    void show_frame(const live::Order& order, const QImage& frame);
    bool runs() const { return !is_paused_ && view_; }
    void notice_navigation();
    Sight sight() const;
    void ask_for_frame(const Sight& wanted);
    void follow_draft();
    bool waits_for_bake() const;
    void keep_time();
    bool take_key(QKeyEvent& event);
    void release_keys();

    LiveBaker baker_;
    GameProcess process_;
    Phase phase_ = Phase::Idle;
    bool is_wanted_ = false; ///< False while a game is only being prepared.
    Request request_;
    QSize prepared_size_px_;
    live::Answer status_;
    QString trouble_;

    bool is_paused_ = false;
    std::optional<std::uint32_t> sought_tick_; ///< Until the game has got there.
    QTimer next_frame_;
    QElapsedTimer clock_; ///< Valid while the game runs.
    std::int64_t clocked_ticks_ = 0;
    QElapsedTimer since_frame_;
    bool has_draft_ = false;

    QPointer<LevelView> view_;
    Sight asked_sight_;
    bool is_following_ = true;
    bool is_view_held_ = false;                 ///< A button of the mouse is down in it.
    std::optional<player::Viewpoint> followed_; ///< Where following last put the view.
    std::set<std::uint16_t> held_keys_;
};

} // namespace orrery::editor
