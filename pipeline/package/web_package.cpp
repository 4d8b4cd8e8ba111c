#include "formats/io/json.h"
#include "formats/media/png.h"
#include "pipeline/package/game_icon.h"
#include "pipeline/package/web_bundles.h"

#include <QString>

#include <tbb/parallel_for.h>

namespace orrery {
namespace {

constexpr std::size_t itch_most_files = 1'000;
constexpr int page_icon_px = 128;

Bytes page_with_title(const Bytes& page, const std::string& title) {
    return to_bytes(QString::fromUtf8(as_text(page))
                        .replace("{{title}}", QString::fromStdString(title).toHtmlEscaped())
                        .toStdString());
}

/// Returns the bundle's entry in the index. One that an earlier package has is not encoded again.
Json add_bundle(const Bundle& bundle, const Manifest& earlier, OutputFolder& output) {
    const std::string url = fmt::format("data/{}.bin", bundle_fingerprint(bundle).substr(0, 20));
    Json entry{{"url", url}, {"paths", Json::array()}, {"needs", bundle.needs}};
    for (const BundledFile& file : bundle.files) {
        entry["paths"].push_back(file.path);
    }
    if (const auto kept = earlier.files.find(url);
        kept != earlier.files.end() && output.reuse(url, kept->second.hash, "")) {
        entry["bytes"] = kept->second.bytes;
    } else {
        const Bytes bytes = encode_bundle(bundle);
        output.add(url, bytes, "");
        entry["bytes"] = bytes.size();
    }
    return entry;
}

std::vector<Json> add_bundles(const PackageParts& parts, const std::vector<Bundle>& bundles, OutputFolder& output) {
    const Manifest earlier = read_manifest(parts.destination);
    std::vector<Json> entries(bundles.size());
    std::mutex progress_mutex;
    std::size_t done = 0;
    tbb::parallel_for(std::size_t{0}, bundles.size(), [&](std::size_t index) {
        if (parts.request.stop.stop_requested()) {
            return;
        }
        entries[index] = add_bundle(bundles[index], earlier, output);
        const bool is_new = !earlier.files.contains(entries[index]["url"]);
        if (const std::scoped_lock lock(progress_mutex); parts.request.on_progress) {
            parts.request.on_progress(
                {++done, bundles.size(), bundles[index].files.front().path + " for the web", !is_new});
        }
    });
    return entries;
}

} // namespace

GamePackage add_web_package(const PackageParts& parts, OutputFolder& output, Diagnostics& problems) {
    const std::string launcher = "index.html";
    for (const std::string& path : parts.player.paths) {
        if (path == launcher) {
            output.add(path, page_with_title(parts.player.read(path), parts.title), "");
        } else if (!path.ends_with(".wasm")) {
            output.add(path, parts.player.read(path), "");
        }
    }
    output.add("icon.png", encode_png(icon_at_size(game_icon(parts, problems), page_icon_px)), "");

    const Json index{{"title", parts.title},
                     {"bundles", add_bundles(parts, plan_bundles(parts, problems), output)}};
    output.add("game.json", to_bytes(json_text(index)), "");
    if (output.file_count() > itch_most_files) {
        project_reporter(problems).warning("the package has {} files, and itch.io takes at most {}",
                                           output.file_count(), itch_most_files);
    }
    return {.launcher = launcher, .folder_in_archive = ""};
}

} // namespace orrery
