#pragma once

#include "pipeline/playtest/runs/run_files.h"

namespace orrery {

/// A row of the table of grades.
struct GradeRow {
    std::optional<std::string> level;  ///< Nothing for all levels together.
    std::optional<std::string> tester; ///< Nothing for all testers together.
    std::size_t runs = 0;              ///< The runs with a grade or a note.
    std::array<std::optional<double>, pack::grade_names.size()> means;
    std::vector<std::string> notes; ///< Only for one tester on one level. Each starts with its place.
};

/// Each level with each of its testers and then with all of them, in `level_order`. Last come all the levels
/// together.
std::vector<GradeRow> grade_table(std::span<const StoredRun> runs, const std::vector<std::string>& level_order);

/// The table as text, after a row of headings.
std::vector<std::vector<std::string>> grade_cells(std::span<const GradeRow> rows);

/// Follows RFC 4180. A cell that a spreadsheet would run as a formula gets an apostrophe first.
std::string csv_of(const std::vector<std::vector<std::string>>& cells);

} // namespace orrery
