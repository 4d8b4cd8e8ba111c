#include "pipeline/cli/report/console_html.h"

#include "formats/io/text.h"

#include <QString>

#include <fmt/ranges.h>

namespace orrery {
namespace {

std::string budget_cell(const Budget& budget) {
    std::string users;
    for (const Budget::User& user : budget.users) {
        users += fmt::format("<li>{}: {}</li>", html_text(user.name), budget.figure(user.amount));
    }
    return fmt::format(
        R"(<td><details><summary class="{}"><meter value="{}" max="{}" high="{}"></meter>{}</summary><ul>{}</ul></details></td>)",
        budget.is_over() ? "error" : "", budget.used(), budget.limit, budget.limit * 9 / 10, budget.summary(),
        users);
}

std::string budgets_row(const std::string& id, const BakeReport& baked) {
    const auto level = std::ranges::lower_bound(baked.levels, id);
    std::string row =
        level != baked.levels.end() && *level == id
            ? fmt::format("<td><a href=\"#level-{}\">{}</a></td>", level - baked.levels.begin(), html_text(id))
            : fmt::format("<td>{}</td>", html_text(id));
    if (const auto found = baked.budgets.find(id); found != baked.budgets.end()) {
        for (const Budget* budget : found->second.all()) {
            row += budget_cell(*budget);
        }
    } else {
        row += "<td colspan=\"3\"><small>Not in the console's bake</small></td>";
    }
    return fmt::format("<tr>{}</tr>\n", row);
}

std::string svg_rect(const psx::VramRect& rect, std::string_view colour, const std::string& name) {
    return fmt::format(
        R"(<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="{4}"><title>{5}: {2} x {3} at {0},{1}</title></rect>)",
        rect.x, rect.y, rect.width, rect.height, colour, html_text(name));
}

std::string svg_piece(const VramPiece& piece) {
    static const std::map<int, std::string_view> colours{
        {0, "#ffd45c"}, {4, "#5cc98a"}, {8, "#5c9dff"}, {16, "#c58cff"}, {24, "#ff7583"}};
    return svg_rect(piece.rect, colours.at(piece.bits_per_pixel), piece.name());
}

std::string vram_svg(std::string_view shapes) {
    return fmt::format("<svg class=\"vram\" viewBox=\"0 0 {} {}\">{}</svg>\n", psx::vram_width, psx::vram_height,
                       shapes);
}

} // namespace

std::string html_text(std::string_view text) {
    return QString::fromStdString(escape_controls(text)).toHtmlEscaped().toStdString();
}

std::string budgets_html(const BakeReport& baked) {
    const LevelBudgets first = baked.budgets.empty() ? LevelBudgets() : baked.budgets.begin()->second;
    std::set<std::string> ids(baked.levels.begin(), baked.levels.end());
    for (const auto& [id, budgets] : baked.budgets) {
        ids.insert(id);
    }
    std::string rows;
    for (const std::string& id : ids) {
        rows += budgets_row(id, baked);
    }
    return fmt::format(
        "<table>\n<tr><th>{}</th><th>VRAM</th><th>Main RAM</th><th>Sound RAM</th>{}</tr>\n{}</table>\n",
        first.is_for_external_engine ? "Group" : "Level",
        first.is_for_external_engine ? "" : "<th>GPU packets</th><th>Frame time</th>", rows);
}

std::string vram_map_html(const VramMap& map) {
    std::string always;
    std::vector<std::string> by_load(map.loads.size());
    for (const auto& [name, rect] : map.areas) {
        always += svg_rect(rect, "#39415a", name);
    }
    for (const VramPiece& piece : map.pieces) {
        if (!map.is_shared || piece.loads.size() == map.loads.size()) {
            always += svg_piece(piece);
        } else {
            std::ranges::for_each(piece.loads, [&](std::size_t load) { by_load[load] += svg_piece(piece); });
        }
    }
    std::string html = fmt::format("<h3>VRAM map</h3>\n<p>{} Green is 4-bit, blue 8-bit, violet 16-bit, red 24-bit "
                                   "and yellow a CLUT. Point at a "
                                   "piece for its name.</p>\n{}",
                                   map.is_shared ? "This is what is always loaded." : "Everything fits at once.",
                                   vram_svg(fmt::format("<g id=\"vram-always\">{}</g>", always)));
    for (std::size_t load = 0; map.is_shared && load < map.loads.size(); ++load) {
        html += fmt::format("<details><summary>{}</summary>{}</details>\n", html_text(map.loads[load]),
                            vram_svg("<use href=\"#vram-always\"/>" + by_load[load]));
    }
    return html;
}

} // namespace orrery
