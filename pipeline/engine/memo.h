#pragma once

#include <memory>
#include <ranges>
#include <string>
#include <unordered_map>

namespace orrery {

/// Keeps the results of pure functions from one bake to the next. A result is found by the very bytes of its
/// arguments, so it is always what the call would give. One thread at a time may use it.
class Memo {
public:
    /// Each argument is plain data with no pointers or padding, or a range of such.
    template <typename Result, typename... Parameters>
    std::shared_ptr<const Result> call(Result (*function)(Parameters...),
                                       const std::remove_cvref_t<Parameters>&... arguments) {
        std::string key;
        add_to(key, function);
        (add_to(key, arguments), ...);
        Entry& entry = entries_[std::move(key)];
        if (!entry.result) {
            entry.result = std::make_shared<const Result>(function(arguments...));
        }
        entry.is_used = true;
        return std::static_pointer_cast<const Result>(entry.result);
    }

    /// Forgets each result that has not been asked for since the last time.
    void forget_unused() {
        std::erase_if(entries_, [](const auto& keyed) { return !keyed.second.is_used; });
        for (auto& [key, entry] : entries_) {
            entry.is_used = false;
        }
    }

private:
    struct Entry {
        std::shared_ptr<const void> result;
        bool is_used = false;
    };

    template <typename Argument>
    static void add_to(std::string& key, const Argument& argument) {
        if constexpr (std::ranges::range<Argument>) {
            add_to(key, std::ranges::size(argument));
            using Item = std::ranges::range_value_t<Argument>;
            if constexpr (std::ranges::range<Item>) {
                for (const Item& item : argument) {
                    add_to(key, item);
                }
            } else {
                static_assert(std::is_trivially_copyable_v<Item>);
                key.append(reinterpret_cast<const char*>(argument.data()), argument.size() * sizeof(Item));
            }
        } else {
            static_assert(std::is_trivially_copyable_v<Argument>);
            key.append(reinterpret_cast<const char*>(&argument), sizeof(argument));
        }
    }

    std::unordered_map<std::string, Entry> entries_;
};

/// As `Memo::call`. A single bake has no memo, and just makes the call.
template <typename Result, typename... Parameters>
std::shared_ptr<const Result> recall(Memo* memo, Result (*function)(Parameters...),
                                     const std::remove_cvref_t<Parameters>&... arguments) {
    return memo != nullptr ? memo->call(function, arguments...)
                           : std::make_shared<const Result>(function(arguments...));
}

} // namespace orrery
