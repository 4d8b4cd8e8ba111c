#include "pipeline/playtest/runs/curves.h"

#include "formats/io/text.h"

namespace orrery {
namespace {

constexpr double chart_width = 380;
constexpr double chart_height = 170;
constexpr double plot_left = 44;
constexpr double plot_top = 36;
constexpr double plot_width = chart_width - plot_left - 20;
constexpr double plot_height = chart_height - plot_top - 26;
constexpr std::array curve_colours{"#6cb8ff", "#5cf0a4", "#ffd45c", "#ff7ad9"};

struct Chart {
    std::string_view title;
    std::vector<std::string_view> keys;
};

const BalanceColumn& column_for(std::string_view key) {
    return *std::ranges::find(balance_columns(), key, &BalanceColumn::key);
}

std::string svg_label(double x, double y, std::string_view anchor, std::string_view colour, std::string_view text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", x, y, anchor, colour,
                       text);
}

/// An even number that is no less than the chart's largest value, and has two digits that matter at most.
double axis_top(const Chart& chart, std::span<const LevelBalance> levels) {
    double largest = 1;
    for (const std::string_view key : chart.keys) {
        for (const LevelBalance& level : levels) {
            largest = std::max(largest, column_for(key).value_of(level).value_or(0));
        }
    }
    double step = 2;
    while (largest > 10 * step) {
        step *= 10;
    }
    return std::ceil(largest / step) * step;
}

double x_of_level(std::size_t index, std::size_t count) {
    return plot_left + plot_width * (static_cast<double>(index) + 0.5) / static_cast<double>(count);
}

/// A level with no value leaves a gap.
std::string svg_curve(const BalanceColumn& column, std::span<const LevelBalance> levels, double top,
                      std::string_view colour) {
    std::string line;
    std::string dots;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (const std::optional<double> value = column.value_of(levels[index])) {
            const double x = x_of_level(index, levels.size());
            const double y = plot_top + plot_height * (1 - *value / top);
            line +=
                fmt::format("{}{:.1f} {:.1f}", index > 0 && column.value_of(levels[index - 1]) ? 'L' : 'M', x, y);
            dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.4" fill="{}"/>)", x, y, colour);
        }
    }
    return line.empty()
               ? ""
               : fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="1.6"/>{})", line, colour, dots);
}

std::string svg_chart(const Chart& chart, std::span<const LevelBalance> levels) {
    constexpr std::string_view faint = "#93a1bd";
    constexpr std::size_t most_numbers = 16;
    const double top = axis_top(chart, levels);
    std::string svg = svg_label(plot_left, 22, "start", "#dde4f2", chart.title);
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = plot_top + plot_height * (1 - share);
        svg += fmt::format(R"(<path d="M{} {}h{}" stroke="#2c3348"/>)", plot_left, y, plot_width);
        svg += svg_label(plot_left - 6, y + 4, "end", faint, format_number(top * share));
    }
    for (std::size_t index = 0; index < levels.size(); index += (levels.size() + most_numbers - 1) / most_numbers) {
        svg += svg_label(x_of_level(index, levels.size()), chart_height - 10, "middle", faint,
                         std::to_string(index + 1));
    }
    for (std::size_t curve = 0; curve < chart.keys.size(); ++curve) {
        const BalanceColumn& column = column_for(chart.keys[curve]);
        svg += svg_curve(column, levels, top, curve_colours.at(curve));
        if (chart.keys.size() > 1) {
            const auto from_right = static_cast<double>(chart.keys.size() - 1 - curve);
            svg += svg_label(plot_left + plot_width - 64 * from_right, 22, "end", curve_colours.at(curve),
                             column.title);
        }
    }
    return svg;
}

} // namespace

std::string balance_curves(std::span<const LevelBalance> levels) {
    constexpr std::size_t charts_a_row = 3;
    const std::vector<Chart> charts{{"Time flown, s", {"direct_seconds", "thorough_seconds"}},
                                    {"Against par, s", {"par", "thorough_clock", "tester_clock"}},
                                    {"Fuel burnt, s", {"fuel"}},
                                    {"Damage taken", {"damage"}},
                                    {"Credits earned", {"credits"}},
                                    {"Testers' deaths", {"tester_deaths"}}};
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="11">)"
        R"(<rect width="{0}" height="{1}" fill="#161a27"/>)",
        charts_a_row * chart_width, 2 * chart_height);
    for (std::size_t index = 0; index < charts.size(); ++index) {
        const std::size_t row = index / charts_a_row;
        svg += fmt::format("<g transform=\"translate({} {})\">{}</g>\n",
                           chart_width * static_cast<double>(index % charts_a_row),
                           chart_height * static_cast<double>(row), svg_chart(charts[index], levels));
    }
    return svg + "</svg>\n";
}

} // namespace orrery
