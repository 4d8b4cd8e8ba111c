#include "formats/io/text.h"
#include "formats/media/model_files.h"
#include "pipeline/assets/model/importer/readers.h"
#include "pipeline/assets/model/importer/reply.h"
#include "pipeline/project/content_hash.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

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

void limit_process([[maybe_unused]] rlim_t memory_bytes) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // Those reserve terabytes.
    const rlimit memory{memory_bytes, memory_bytes};
    setrlimit(RLIMIT_AS, &memory);
#endif
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<double> memory_mib = argc == 3 || argc == 4 ? parse_number(argv[1]) : std::nullopt;
    if (!memory_mib || *memory_mib < 0) {
        fmt::print(stderr, "usage: orrery-import MEMORY_MIB FILE [ROOT]\n"
                           "Orrery runs this itself. To convert a model, use 'orrery convert'.\n");
        return 2;
    }
    limit_process(static_cast<rlim_t>(*memory_mib) * limits::mebibyte);

    // Some of Assimp's readers print, which must not get into the reply.
    std::FILE* reply = fdopen(dup(STDOUT_FILENO), "wb");
    if (reply == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        return 1;
    }
    Diagnostics problems;
    const Reporter report(problems, "");
    try {
        const auto send_file = [reply](const fs::path& path, const std::optional<Bytes>& bytes) {
            send(reply, ImportRecord::File, to_bytes((bytes ? content_hash(*bytes) : "") + ' ' + to_text(path)));
        };
        importer::ModelFolder folder(argv[2], argc == 4 ? std::optional<fs::path>(argv[3]) : std::nullopt,
                                     send_file);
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
