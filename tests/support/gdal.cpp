#include "tests/support/gdal.h"

#include <QProcess>

namespace orrery::test {

std::string run_gdal(const std::string& program, const std::vector<std::string>& files, const QString& options,
                     std::string_view input) {
    std::vector<std::string> arguments;
    for (const QString& word : QProcess::splitCommand(options)) {
        arguments.push_back(word.toStdString());
    }
    arguments.insert(arguments.end(), files.begin(), files.end());
    const Finished gdal = run(program, arguments, input);
    if (gdal.exit_code != 0) {
        throw std::runtime_error(gdal.err);
    }
    return gdal.out;
}

Heightmap read_heightmap(const fs::path& path, const HeightmapSettings& settings, Problems* noted) {
    Problems own;
    const Problems& problems = noted != nullptr ? *noted : own;
    std::optional<Heightmap> heightmap =
        decode_heightmap(read_bytes(path), path, settings, problems.report, side_files_on_disk(problems.report));
    if (!heightmap || !own.list.empty()) {
        throw std::runtime_error(problems.text());
    }
    return std::move(*heightmap);
}

} // namespace orrery::test
