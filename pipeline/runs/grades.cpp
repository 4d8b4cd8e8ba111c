#include "pipeline/runs/grades.h"

#include "formats/io/real.h"

#include <set>

namespace orrery {
namespace {

GradeRow row_for(std::span<const pack::Recording* const> reviewed, const std::optional<std::string>& level,
                 const std::optional<std::string>& tester) {
    GradeRow row{level, tester};
    std::array<std::pair<double, int>, pack::grade_names.size()> sums{};
    for (const pack::Recording* run : reviewed) {
        const pack::Review& review = run->review;
        if (level.value_or(run->level_id) != run->level_id || tester.value_or(review.tester) != review.tester) {
            continue;
        }
        ++row.runs;
        for (std::size_t index = 0; index < sums.size(); ++index) {
            if (auto& [sum, count] = sums[index]; review.grades[index] != 0) {
                sum += review.grades[index];
                row.means[index] = sum / ++count;
            }
        }
        if (level && tester) {
            for (const pack::Note& note : review.notes) {
                row.notes.push_back(
                    fmt::format("[{}, {}] {}", note.at.x.rounded(), note.at.y.rounded(), note.text));
            }
        }
    }
    return row;
}

std::string csv_cell(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    const bool is_formula =
        first != std::string::npos && std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
    std::string cell = is_formula ? "'" : "";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell.find_first_of(",;\"\r\n\t") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace

std::vector<GradeRow> grade_table(std::span<const StoredRun> runs, const std::vector<std::string>& level_order) {
    std::vector<const pack::Recording*> reviewed;
    std::vector<std::optional<std::string>> levels(level_order.begin(), level_order.end());
    std::set<std::string> testers;
    for (const auto& [path, shelf, run] : runs) {
        if (!run.review.is_empty()) {
            reviewed.push_back(&run);
            testers.insert(run.review.tester);
            if (std::ranges::count(levels, run.level_id) == 0) {
                levels.emplace_back(run.level_id);
            }
        }
    }
    levels.emplace_back(); // All levels together.

    std::vector<GradeRow> rows;
    for (const std::optional<std::string>& level : levels) {
        for (const std::string& tester : testers) {
            rows.push_back(row_for(reviewed, level, tester));
        }
        rows.push_back(row_for(reviewed, level, std::nullopt));
    }
    std::erase_if(rows, [](const GradeRow& row) { return row.runs == 0; });
    return rows;
}

std::vector<std::vector<std::string>> grade_cells(std::span<const GradeRow> rows) {
    std::vector<std::vector<std::string>> cells{{"level", "tester", "runs"}};
    cells.front().insert(cells.front().end(), pack::grade_names.begin(), pack::grade_names.end());
    cells.front().emplace_back("notes");
    for (const GradeRow& row : rows) {
        std::vector<std::string> line{row.level.value_or("(all)"),
                                      row.tester == "" ? "(unnamed)" : row.tester.value_or("(all)"),
                                      std::to_string(row.runs)};
        for (const std::optional<double>& mean : row.means) {
            line.push_back(mean ? fmt::format("{:.1f}", *mean) : "");
        }
        line.push_back(fmt::format("{}", fmt::join(row.notes, " | ")));
        cells.push_back(std::move(line));
    }
    return cells;
}

std::string csv_of(const std::vector<std::vector<std::string>>& cells) {
    std::string csv;
    for (std::vector<std::string> line : cells) {
        std::ranges::transform(line, line.begin(), csv_cell);
        csv += fmt::format("{}\r\n", fmt::join(line, ","));
    }
    return csv;
}

} // namespace orrery
