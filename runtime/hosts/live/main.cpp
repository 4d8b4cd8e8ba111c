#include "formats/platform/process.h"
#include "runtime/hosts/live/messages_json.h"
#include "runtime/hosts/live/stage.h"

#include <iostream>

/// The editor runs this with the folder that they share, and ends it by closing its input.
int main(int argc, char** argv) {
    using namespace orrery;
    if (argc != 2) {
        std::fputs("orrery-live plays levels for orrery-editor. To play a game, run orrery-play.\n", stderr);
        return 2;
    }
    // This process lasts as long as the editor, whose window has the focus.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    try {
        const FileHandle answers = take_standard_output(); // A driver may print.
        live::Stage stage(argv[1]);
        for (std::string line; std::getline(std::cin, line);) {
            const live::Answer answer = stage.carry_out(Json::parse(line).get<live::Order>());
            std::fputs(live::line_of(answer).c_str(), answers.get());
            std::fflush(answers.get());
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
