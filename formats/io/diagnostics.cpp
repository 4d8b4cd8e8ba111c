#include "formats/io/diagnostics.h"

#include "formats/io/text.h"

#include <algorithm>

namespace orrery {

std::string_view name_of(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string to_string(const Diagnostic& diagnostic) {
    std::string place = diagnostic.file;
    if (diagnostic.position.line > 0) {
        place += fmt::format(":{}:{}", diagnostic.position.line, diagnostic.position.column);
    }
    return escape_controls(fmt::format("{}: {}: {}", place, name_of(diagnostic.severity), diagnostic.message));
}

std::size_t count_of(Severity severity, const Diagnostics& diagnostics) {
    return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

void sort_unique(Diagnostics& diagnostics) {
    std::sort(diagnostics.begin(), diagnostics.end());
    diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end()), diagnostics.end());
}

Reporter Reporter::at(Position position) const {
    Reporter moved = *this;
    moved.position_ = {position.line, position.column};
    if (position.file != nullptr) {
        moved.file_ = position.file;
    }
    return moved;
}

Reporter Reporter::about(std::string object_id) const {
    Reporter narrowed = *this;
    narrowed.object_ = std::move(object_id);
    return narrowed;
}

Reporter Reporter::because(Cause cause) const {
    Reporter explained = *this;
    explained.cause_ = cause;
    return explained;
}

Reporter Reporter::because_unknown(std::string_view noun, std::string id) const {
    Reporter explained = because(Cause::UnknownId);
    explained.unknown_noun_ = noun;
    explained.unknown_id_ = std::move(id);
    return explained;
}

void Reporter::add(Severity severity, std::string message) const {
    sink_->push_back({file_, position_, severity, std::move(message), object_, cause_, unknown_noun_, unknown_id_});
}

const Diagnostic* first_error(const Diagnostics& diagnostics) {
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return error != diagnostics.end() ? &*error : nullptr;
}

} // namespace orrery
