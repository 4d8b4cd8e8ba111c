#include "tests/support/testing.h"

#include "formats/platform/process.h"

#include <QProcess>

#include <fstream>
#include <map>

namespace orrery::test {
namespace {

std::map<std::string, std::unique_ptr<QObject> (*)()>& registry() {
    static std::map<std::string, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool register_test(const char* file, std::unique_ptr<QObject> (*make)()) {
    return registry().emplace(fs::path(file).stem(), make).second;
}

int run_named_test(int argc, char** argv) {
    if (argc < 2 || !registry().contains(argv[1])) {
        for (const auto& [name, make] : registry()) {
            fmt::print(stderr, "{} {}\n", argv[0], name);
        }
        return 2;
    }
    setenv("RC_PARAMS", "seed=1 max_success=200", /*replace=*/0);
    return QTest::qExec(registry().at(argv[1])().get(), argc - 1, argv + 1);
}

fs::path source_folder() {
    return ORRERY_SOURCE_DIR;
}

fs::path sample_project() {
    return source_folder() / "samples/campaign";
}

fs::path data_folder() {
    return ORRERY_TEST_DATA;
}

std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && (extension.empty() || entry.path().extension() == extension)) {
            paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::string read_text(const fs::path& path) {
    return std::string(as_text(read_bytes(path)));
}

Bytes read_bytes(const fs::path& path) {
    Problems problems;
    return read_file(path, problems.report).value_or(to_bytes("cannot read " + path.string()));
}

std::string repeated(std::string_view text, std::size_t count) {
    return QByteArray(text.data(), std::ssize(text)).repeated(static_cast<qsizetype>(count)).toStdString();
}

std::string hex_words(ByteView bytes) {
    std::string text;
    for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
        text += fmt::format("{}{:02x}", offset > 0 && offset % 4 == 0 ? " " : "", bytes[offset]);
    }
    return text;
}

fs::path Scratch::path(const fs::path& relative) const {
    const fs::path root = folder_.path().toStdString();
    return relative.empty() ? root : root / relative;
}

fs::path Scratch::write(const fs::path& relative, std::string_view text) const {
    fs::create_directories(path(relative).parent_path());
    std::ofstream(path(relative), std::ios::binary) << text;
    return path(relative);
}

std::string Problems::text() const {
    return to_text(list);
}

std::string to_text(Diagnostics problems) {
    sort_unique(problems);
    std::string text;
    for (const Diagnostic& problem : problems) {
        text += to_string(problem) + '\n';
    }
    return text;
}

Finished run(const std::string& program, const std::vector<std::string>& arguments, std::string_view input) {
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    QProcess process;
    process.start(QString::fromStdString(program), words);
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    const bool has_exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {has_exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Finished run_orrery(const std::vector<std::string>& arguments, std::string_view input) {
    return run(sibling_program("orrery"), arguments, input);
}

} // namespace orrery::test
