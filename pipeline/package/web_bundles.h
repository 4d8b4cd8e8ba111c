#pragma once

#include "pipeline/package/package_parts.h"

/// A page fetches a game in bundles. Each is gzip of a line of JSON, which lists `[path, bytes]`, and then those
/// files. A picture keeps its path, but is a WebP.
namespace orrery {

struct BundledFile {
    enum class Form {
        AsItIs,
        ExactPicture,    ///< Every channel of every pixel is kept, seen or not.
        LookalikePicture ///< A large one is compressed with loss.
    };

    std::string path;
    std::function<Bytes()> read;
    Form form = Form::AsItIs;
};

struct Bundle {
    std::vector<BundledFile> files;
    std::vector<std::string> needs; ///< Paths whose bundles must be in place before this one.
};

/// Sorts the player and the bake into bundles, so that the title and each level fetch only what they show.
std::vector<Bundle> plan_bundles(const PackageParts& parts, Diagnostics& problems);

/// Changes whenever `encode_bundle` would give other bytes, and is far quicker.
std::string bundle_fingerprint(const Bundle& bundle);

Bytes encode_bundle(const Bundle& bundle);

} // namespace orrery
