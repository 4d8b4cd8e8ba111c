#pragma once

#include "runtime/shell/host.h"

namespace orrery::shell {

/// At most a page of text, with each `{action}` replaced by the name of its key, and each of `inserts` by its
/// value. Other braces are left as they are.
class KeyedText {
public:
    KeyedText(std::string_view text, const Host& host, Device device, const pack::Bindings& bindings,
              const pack::Words& words = {}, const game::Inserts& inserts = {});

    std::string_view view() const { return {letters_.data(), count_}; }

private:
    void add(std::string_view text);

    /// A key's name is at most four times as long as an action's in its braces.
    std::array<char, 4 * game::most_page_bytes> letters_;
    std::size_t count_ = 0;
};

} // namespace orrery::shell
