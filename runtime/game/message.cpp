#include "runtime/game/message.h"

namespace orrery::game {

void draw_message(DrawList& list, const Message& message, std::uint32_t, std::uint32_t) {
    draw_text(list, message.text, message.at, message.look);
}

Length message_height(const DrawList&, const Message& message) {
    return Length::whole(message.look.size);
}

} // namespace orrery::game
