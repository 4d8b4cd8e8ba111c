#include "formats/io/hash/content_hash.h"
#include "formats/io/text.h"
#include "formats/media/model_files.h"
#include "formats/platform/process.h"
#include "pipeline/assets/model/importer/readers.h"
#include "pipeline/assets/model/importer/reply.h"

#include <charconv>

namespace {

using namespace orrery;

void send(std::FILE* reply, ImportRecord kind, ByteView bytes) {
    Bytes header;
    append_u32(header, static_cast<std::size_t>(kind));
    append_u32(header, bytes.size());
    std::fwrite(header.data(), 1, header.size(), reply);
    std::fwrite(bytes.data(), 1, bytes.size(), reply);
    std::fflush(reply);
}

/// Paths come percent-encoded, as QProcess can only pass arguments that are UTF-8.
fs::path decoded_path(std::string_view text) {
    std::string path;
    while (!text.empty()) {
        auto byte = static_cast<std::uint8_t>(text.front());
        const std::size_t length = byte == '%' && text.size() >= 3 ? 3 : 1;
        std::from_chars(text.data() + 1, text.data() + length, byte, 16);
        path += static_cast<char>(byte);
        text.remove_prefix(length);
    }
    return path;
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<double> memory_mib = argc == 3 || argc == 4 ? parse_number(argv[1]) : std::nullopt;
    if (!memory_mib || *memory_mib < 0) {
        fmt::print(stderr, "usage: orrery-import MEMORY_MIB FILE [ROOT]\n"
                           "Orrery runs this itself. To convert a model, use 'orrery convert'.\n");
        return 2;
    }
    end_with_parent();
    limit_process_memory(static_cast<std::size_t>(*memory_mib) * limits::mebibyte);

    // Some of Assimp's readers print, which must not get into the reply.
    std::FILE* const reply = take_standard_output().release();
    if (reply == nullptr) {
        return 1;
    }
    Diagnostics problems;
    const Reporter report(problems, "");
    try {
        const auto send_file = [reply](const fs::path& path, const std::optional<Bytes>& bytes) {
            send(reply, ImportRecord::File, to_bytes((bytes ? content_hash(*bytes) : "") + ' ' + to_text(path)));
        };
        importer::ModelFolder folder(decoded_path(argv[2]),
                                     argc == 4 ? std::optional(decoded_path(argv[3])) : std::nullopt, send_file);
        if (const std::optional<Model> model = importer::read_model(folder, report)) {
            send(reply, ImportRecord::Model, serialise_model(*model));
        }
    } catch (const std::bad_alloc&) {
        report.error("reading the model takes more than the limit of {} MiB of memory; simplify it, or export it "
                     "again if it is damaged",
                     *memory_mib);
    }
    for (const Diagnostic& problem : problems) {
        send(reply, problem.severity == Severity::Error ? ImportRecord::Error : ImportRecord::Warning,
             to_bytes(problem.message));
    }
    return std::ferror(reply) == 0 && std::fclose(reply) == 0 ? 0 : 1;
}
