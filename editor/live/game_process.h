#pragma once

#include "pipeline/bake/level_rebaker.h"
#include "runtime/hosts/live/messages.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace orrery::editor {

/// `orrery-live`, which runs the game so that a crash of that costs no work. The editor never waits for it.
class GameProcess : public QObject {
    Q_OBJECT

public:
    GameProcess();
    ~GameProcess() override;

    /// Does nothing if it is running. A new process is told of the latest bakes again.
    void launch();

    // Each goes with the next order.
    void set_game(const live::GameNews& news);
    void set_level(const std::string& id, std::shared_ptr<const RebakedLevel> level);

    /// The next order, which gathers whatever happens while the game works on the last.
    live::Order& order() { return order_; }
    const live::Order& order() const { return order_; }

    bool is_busy() const { return is_busy_; }

    /// Call only while it is not busy.
    void send();

    /// Ends the game in play. A process that does not answer is killed.
    void stop_game();

Q_SIGNALS:
    /// `frame` is null if the order asked for none.
    void answered(const orrery::live::Order& order, const orrery::live::Answer& answer, const QImage& frame);
    void failed(const QString& reason);

private:
    bool write_level();
    void read_answer();
    QImage read_frame(Size size) const;
    void fail(const QString& reason);

    QTemporaryDir folder_;
    QProcess process_;
    QTimer patience_;
    std::optional<live::GameNews> game_;
    live::LevelNews level_news_;
    int written_photo_revision_ = 0;
    std::shared_ptr<const RebakedLevel> level_;
    live::Order order_;
    live::Order sent_;
    bool is_busy_ = false;
};

} // namespace orrery::editor
