#include "pipeline/playtest/runs/grades.h"

#include "formats/io/real.h"

#include <map>

namespace orrery {
namespace {

GradeRow row_for(std::span<const pack::Recording* const> reviewed, const std::optional<std::string>& level,
                 const std::optional<std::string>& tester) {
    GradeRow row{level, tester};
    std::array<std::pair<double, int>, pack::grade_names.size()> sums{};
    for (const pack::Recording* run : reviewed) {
        const pack::Review& review = run->review;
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

/// Adds a row for each tester, and one for all of them.
void add_rows(std::vector<GradeRow>& rows, std::span<const pack::Recording* const> reviewed,
              const std::optional<std::string>& level) {
    std::map<std::string, std::vector<const pack::Recording*>> by_tester;
    for (const pack::Recording* run : reviewed) {
        by_tester[run->review.tester].push_back(run);
    }
    for (const auto& [tester, runs] : by_tester) {
        rows.push_back(row_for(runs, level, tester));
    }
    if (!reviewed.empty()) {
        rows.push_back(row_for(reviewed, level, std::nullopt));
    }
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
    std::vector<std::string> levels = level_order;
    std::map<std::string, std::vector<const pack::Recording*>> by_level;
    for (const std::string& level : levels) {
        by_level.try_emplace(level);
    }
    for (const auto& [path, shelf, run] : runs) {
        if (!run.review.is_empty()) {
            reviewed.push_back(&run);
            const auto [level_runs, is_new] = by_level.try_emplace(run.level_id);
            level_runs->second.push_back(&run);
            if (is_new) {
                levels.push_back(run.level_id);
            }
        }
    }
    std::vector<GradeRow> rows;
    for (const std::string& level : levels) {
        add_rows(rows, by_level.at(level), level);
    }
    add_rows(rows, reviewed, std::nullopt);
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
