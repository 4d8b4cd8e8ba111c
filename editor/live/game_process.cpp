#include "editor/live/game_process.h"

#include "editor/document/qt_text.h"
#include "formats/platform/process.h"
#include "runtime/hosts/live/messages_json.h"

#include <QFile>

namespace orrery::editor {
namespace {

constexpr int patience_ms = 20'000;
constexpr int parting_ms = 3'000;

bool write_shared_file(const QString& path, ByteView bytes) {
    QFile file(path);
    return file.open(QFile::WriteOnly | QFile::Unbuffered) &&
           file.write(as_text(bytes).data(), std::ssize(bytes)) == std::ssize(bytes);
}

} // namespace

GameProcess::GameProcess() {
    patience_.setSingleShot(true);
    patience_.setInterval(patience_ms);
    connect(&patience_, &QTimer::timeout, &process_, &QProcess::kill);
    connect(&process_, &QProcess::readyReadStandardOutput, this, &GameProcess::read_answer);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            fail(tr("%1: %2").arg(process_.program(), process_.errorString()));
        }
    });
    connect(&process_, &QProcess::finished, this, [this] {
        const QString said = QString::fromUtf8(process_.readAllStandardError()).trimmed();
        fail(process_.exitStatus() == QProcess::CrashExit ? tr("It crashed. Your work is safe.") : said);
    });
}

/// The end of its input has the game keep its run, and quit.
GameProcess::~GameProcess() {
    process_.disconnect(this);
    process_.closeWriteChannel();
    if (process_.state() != QProcess::NotRunning && !process_.waitForFinished(parting_ms)) {
        process_.kill();
        process_.waitForFinished();
    }
}

void GameProcess::launch() {
    if (process_.state() != QProcess::NotRunning) {
        return;
    }
    order_ = {.game = game_, .level = level_ ? std::optional(level_news_) : std::nullopt};
    process_.start(to_qt(to_text(sibling_program("orrery-live"))), {folder_.path()});
}

void GameProcess::set_game(const live::GameNews& news) {
    game_ = news;
    if (order_.game) {
        game_->changed_files.merge(order_.game->changed_files);
    }
    order_.game = game_;
}

void GameProcess::set_level(const std::string& id, std::shared_ptr<const RebakedLevel> level) {
    const bool has_new_photos = !level_ || level_->photos != level->photos;
    level_ = std::move(level);
    level_news_ = {.id = id,
                   .roster = level_->roster,
                   .photo_revision = level_news_.photo_revision + (has_new_photos ? 1 : 0)};
    for (const std::shared_ptr<const Image>& photo : level_->photos) {
        level_news_.photo_sizes.push_back(photo ? photo->size() : Size{});
    }
    std::ranges::transform(level_->paints, std::back_inserter(level_news_.paint_sizes), &Image::size);
    order_.level = level_news_;
}

bool GameProcess::write_level() {
    bool is_written = write_shared_file(folder_.filePath(to_qt(live::level_file)), level_->pack);
    for (std::size_t terrain = 0; terrain < level_->paints.size(); ++terrain) {
        is_written = is_written && write_shared_file(folder_.filePath(to_qt(live::paint_file(terrain))),
                                                     bytes_of<Rgba>(level_->paints[terrain].cells));
        if (const Image* const photo = level_->photos[terrain].get();
            photo != nullptr && written_photo_revision_ != level_news_.photo_revision) {
            is_written = is_written && write_shared_file(folder_.filePath(to_qt(live::photo_file(terrain))),
                                                         bytes_of<Rgba>(photo->cells));
        }
    }
    written_photo_revision_ = is_written ? level_news_.photo_revision : 0;
    return is_written;
}

void GameProcess::send() {
    if (order_.level && !write_level()) {
        fail(tr("The level cannot be written to %1.").arg(folder_.path()));
        return;
    }
    sent_ = std::exchange(order_, {});
    is_busy_ = true;
    process_.write(QByteArray::fromStdString(live::line_of(sent_)));
}

void GameProcess::stop_game() {
    order_ = {.stops = true, .game = order_.game, .level = order_.level};
    if (is_busy_) {
        patience_.start();
    } else if (process_.state() != QProcess::NotRunning) {
        send();
    }
}

void GameProcess::read_answer() {
    if (!process_.canReadLine()) {
        return;
    }
    const auto answer = Json::parse(process_.readLine().toStdString()).get<live::Answer>();
    const QImage frame = read_frame(answer.frame_size);
    is_busy_ = false;
    patience_.stop();
    if (order_.stops) { // The answer is about a game that has been stopped since.
        send();
    } else {
        Q_EMIT answered(std::exchange(sent_, {}), answer, frame);
    }
}

QImage GameProcess::read_frame(Size size) const {
    QImage frame(size.width, size.height, QImage::Format_RGBX8888);
    if (QFile file(folder_.filePath(to_qt(live::frame_file)));
        !frame.isNull() && file.open(QFile::ReadOnly | QFile::Unbuffered)) {
        file.read(reinterpret_cast<char*>(frame.bits()), frame.sizeInBytes());
    }
    return std::move(frame).convertToFormat(QImage::Format_RGB32);
}

void GameProcess::fail(const QString& reason) {
    is_busy_ = false;
    patience_.stop();
    Q_EMIT failed(reason);
}

} // namespace orrery::editor
