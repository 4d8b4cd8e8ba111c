#include "runtime/player/player.h"

#include <algorithm>

namespace orrery::player {

std::unique_ptr<Player> Player::start(BakedGame game, Options options, Diagnostics& problems) {
    std::unique_ptr<Session> session = Session::start(std::move(game), std::move(options), problems);
    return session ? std::make_unique<Player>(std::move(session)) : nullptr;
}

void Player::handle(const Event& event) {
    if (!form_.handle(event)) {
        controls_.handle(event);
    }
}

void Player::advance(Duration elapsed) {
    unspent_time_ += std::clamp(elapsed, Duration::zero(), most_ticks_per_frame * tick_length - unspent_time_);
    for (; unspent_time_ >= tick_length; unspent_time_ -= tick_length) {
        if (!form_.is_open()) {
            tick();
        } else {
            hush();
        }
    }
}

void Player::hush() {
    if (mixer_) {
        mixer_->play({});
    }
}

void Player::reload_sounds() {
    if (mixer_) {
        mixer_->reload_sounds();
    }
}

void Player::tick() {
    const shell::Shell& shell = session_->shell();
    const pack::LevelKind kind = shell.shows_level() ? session_->level().data->rules->kind : pack::LevelKind::Orbit;
    shell::Input input = controls_.take_input(shell.options().bindings, kind);
    input.has_track_ended = mixer_ && mixer_->take_track_end();
    session_->tick(input);
    if (mixer_) {
        mixer_->set_volumes(shell.volumes());
        mixer_->play(shell.sounds());
        if (const std::optional<std::string> track = session_->take_track_request()) {
            mixer_->play_track(*track);
        }
    }
}

Requests Player::requests() const {
    const shell::Shell& shell = session_->shell();
    return {.rumble = form_.is_open() ? game::Rumble{} : shell.rumble(),
            .fullscreen = shell.options().is_fullscreen != 0,
            .text_input = form_.is_open(),
            .quit = session_->has_quit()};
}

void Player::finish() {
    form_.close();
    session_->finish();
}

} // namespace orrery::player
