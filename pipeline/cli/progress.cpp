#include "pipeline/cli/progress.h"

#include "formats/io/text.h"
#include "formats/platform/process.h"

namespace orrery::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

} // namespace

Progress::Progress() {
    constexpr int usual_columns = 80;
    const char* const kind = std::getenv("TERM");
    const std::optional<int> columns = error_terminal_columns();
    if (columns && (kind == nullptr || std::string_view(kind) != "dumb")) {
        terminal_columns_ = *columns > 0 ? *columns : usual_columns;
    }
}

Progress::~Progress() {
    std::fputs(terminal_columns_ > 0 ? clear_line.data() : "", stderr);
}

void Progress::show(const StepProgress& news) const {
    constexpr std::size_t bar_columns = 24;
    const std::string line = escape_controls(fmt::format("[{}/{}] {}{}{}", news.done, news.total, news.name,
                                                         news.reason.empty() ? "" : ": ", news.reason));
    if (terminal_columns_ == 0) {
        fmt::print(stderr, "{}", news.was_cached ? "" : line + '\n');
        return;
    }
    const std::string bar =
        fmt::format("{:-<{}} {}", std::string(bar_columns * news.done / news.total, '#'), bar_columns, line);
    fmt::print(stderr, "{}{}{:.{}}", clear_line, news.reason.empty() ? "" : line + '\n', bar,
               terminal_columns_ - 1);
}

} // namespace orrery::cli
