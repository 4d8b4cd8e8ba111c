#include "formats/pack/words.h"

#include <algorithm>

namespace orrery::pack {

std::string_view Words::translated(std::string_view text) const {
    return rewordings_.empty() ? text : search(name_hash(text), text);
}

std::string_view Words::key_name(std::string_view name) const {
    return rewordings_.empty() ? name : search(word_key(name, key_context), name);
}

std::string_view Words::search(std::uint32_t key, std::string_view original) const {
    const auto found =
        std::ranges::partition_point(rewordings_, [key](const Rewording& any) { return any.key < key; });
    return found != rewordings_.end() && found->key == key ? text_or_empty(found->text, text_) : original;
}

} // namespace orrery::pack
