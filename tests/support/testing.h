#pragma once

#include "formats/io/files.h"
#include "formats/io/json.h"

#include <QFloat16> // QCOMPARE on JSON needs it whole.
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

/// Registers a Qt Test class under its file's name, which is how CTest asks for it.
#define ORRERY_TEST(Class)                                                                                         \
    static const bool Class##_is_registered =                                                                      \
        orrery::test::register_test(__FILE__, [] { return std::unique_ptr<QObject>(new Class); }); // NOLINT

#define VERIFY_CONTAINS(text, part)                                                                                \
    do {                                                                                                           \
        const std::string macro_complaint = orrery::test::complain_unless_contains(text, part);                    \
        QVERIFY2(macro_complaint.empty(), macro_complaint.c_str());                                                \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                   \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                       \
             fmt::format("{} is not within {} of {}", actual, tolerance, expected).c_str())

#define SKIP_WITHOUT_DATA()                                                                                        \
    if (orrery::test::data_folder().empty()) {                                                                     \
        QSKIP("ORRERY_TEST_DATA is not set");                                                                      \
    }

namespace QTest {
template <>
inline char* toString(const std::string& text) { // NOLINT(readability-identifier-naming)
    return qstrdup(text.c_str());
}

template <>
inline char* toString(const orrery::Json& json) { // NOLINT(readability-*)
    return qstrdup(json.dump().c_str());
}
} // namespace QTest

namespace orrery::test {

bool register_test(const char* file, std::unique_ptr<QObject> (*make)());

/// The first argument names the test's file. The rest go to Qt Test.
int run_named_test(int argc, char** argv);

/// A failure message, or empty if `text` contains `part`.
inline std::string complain_unless_contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos ? "" : fmt::format("'{}' is not in: {}", part, text);
}

fs::path source_folder();
fs::path sample_project();

/// The folder that ORRERY_TEST_DATA names, or empty if that is not set.
fs::path data_folder();

/// The paths are sorted.
std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension = "");

std::string read_text(const fs::path& path);
Bytes read_bytes(const fs::path& path);

std::string repeated(std::string_view text, std::size_t count);

/// The bytes as hex in the order of the file, with a space after every four.
std::string hex_words(ByteView bytes);

/// A folder that is removed at the end of the test.
class Scratch {
public:
    fs::path path(const fs::path& relative = "") const;
    fs::path write(const fs::path& relative, std::string_view text) const;
    fs::path write(const fs::path& relative, const Bytes& bytes) const { return write(relative, as_text(bytes)); }

private:
    QTemporaryDir folder_;
};

/// Collects problems for a file named `file`.
struct Problems {
    Diagnostics list;
    Reporter report{list, "file"};

    /// A line for each, as the command line prints them.
    std::string text() const;
};

std::string to_text(Diagnostics problems);

struct Finished {
    int exit_code = -1; ///< Also -1 for a crash.
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

Finished run(const std::string& program, const std::vector<std::string>& arguments, std::string_view input = "");
Finished run_orrery(const std::vector<std::string>& arguments, std::string_view input = "");

} // namespace orrery::test
