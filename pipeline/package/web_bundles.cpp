#include "pipeline/package/web_bundles.h"

#include "formats/baked/layout.h"
#include "formats/io/hash/content_hash.h"
#include "formats/io/json.h"
#include "formats/media/webp_writer.h"
#include "pipeline/bake/steps.h"

#include <libdeflate.h>

namespace orrery {
namespace {

constexpr std::string_view wasm_path = "player.wasm";

/// Raise this with any change to the encoding.
constexpr int bundle_version = 1;

// A PNG up to this size is kept exact. Larger ones are mostly turning planets and painted scenes.
constexpr std::size_t most_exact_bytes = 256 * 1'024;
constexpr float lookalike_quality = 82;

class BundlePlanner {
public:
    BundlePlanner(const PackageParts& parts, const pack::SpriteTable& sprites)
        : parts_(parts), sprites_(sprites), left_(parts.baked.paths.begin(), parts.baked.paths.end()) {
        std::erase_if(left_, [](const std::string& path) { return path.ends_with(".json"); }); // For other engines.
        for (const pack::SpriteKey key : sprites.crisp) {
            for (const pack::SpriteFrame* frame : {sprites.find_frame(key), sprites.frame_at(key, 0)}) {
                if (frame != nullptr) {
                    crisp_pages_.emplace(sprites.page_path(frame->page));
                }
            }
        }
    }

    std::vector<Bundle> plan(Diagnostics& problems) {
        bundles_.push_back(
            {{{std::string(wasm_path), [&player = parts_.player] { return player.read(wasm_path); }}}});
        Bundle start{{take(std::string(baked::game_path)), take(std::string(baked::sprites_path))}};
        for (std::size_t page = 0; page < sprites_.pages.size(); ++page) {
            if (const fs::path path = sprites_.page_path(page); !path.has_parent_path()) {
                start.needs.push_back(to_text(path));
            }
        }
        const std::vector<std::string> sounds = left_under("sounds/");
        add(take_all(sounds)); // There are always the built-in ones.
        for (const std::string& id : parts_.report.levels_in_output) {
            const std::string path = baked::level_path(id);
            if (const auto level =
                    pack::LoadedLevel::from_bytes(parts_.baked.read(path), Reporter(problems, path))) {
                const std::string name((*level)->name.empty() ? std::string_view(id) : (*level)->name);
                start.files.push_back({baked::level_name_path(id), [name] { return to_bytes(name); }});
                Bundle bundle = level_bundle(id, **level);
                bundle.needs.push_back(sounds.at(0));
                add(std::move(bundle));
            }
        }
        add(std::move(start));
        while (!left_.empty()) {
            add({{take(std::string(*left_.begin()))}});
        }
        return std::move(bundles_);
    }

private:
    void add(Bundle bundle) {
        bundle.needs.emplace_back(wasm_path);
        bundles_.push_back(std::move(bundle));
    }

    std::vector<std::string> left_under(const std::string& prefix) const {
        std::vector<std::string> paths;
        for (auto path = left_.lower_bound(prefix); path != left_.end() && path->starts_with(prefix); ++path) {
            paths.push_back(*path);
        }
        return paths;
    }

    BundledFile take(const std::string& path) {
        using enum BundledFile::Form;
        left_.erase(path);
        const bool is_paint = path.starts_with("terrain/") && !path.ends_with(".photo.png");
        const BundledFile::Form picture = is_paint || crisp_pages_.contains(path) ? ExactPicture : LookalikePicture;
        return {path, [&baked = parts_.baked, path] { return baked.read(path); },
                path.ends_with(".png") ? picture : AsItIs};
    }

    Bundle take_all(const std::vector<std::string>& paths) {
        Bundle bundle;
        for (const std::string& path : paths) {
            bundle.files.push_back(take(path));
        }
        return bundle;
    }

    Bundle level_bundle(const std::string& id, const pack::LevelView& level) {
        std::vector<std::string> own{baked::level_path(id)};
        for (std::size_t terrain = 0; terrain < level.terrains.size(); ++terrain) {
            std::ranges::copy(left_under(baked::terrain_path(id, terrain, ".")), std::back_inserter(own));
        }
        Bundle bundle = take_all(own);
        for (std::size_t surface = 0; surface < pack::surface_count && !level.is_orbit(); ++surface) {
            bundle.needs.push_back(baked::texture_path(level.textures[surface]));
        }
        for (const pack::TextRef model : level.models) {
            bundle.needs.push_back(baked::model_path(level.text_of(model)));
        }
        for (const std::string& sprite : parts_.report.sprites_of_levels.at(id)) {
            std::ranges::copy(left_under(rendered_stem(sprite)), std::back_inserter(bundle.needs));
        }
        return bundle;
    }

    const PackageParts& parts_;
    const pack::SpriteTable& sprites_;
    std::set<std::string> left_; ///< The paths that are in no bundle yet.
    std::set<std::string> crisp_pages_;
    std::vector<Bundle> bundles_;
};

/// A picture that WebP cannot hold stays a PNG.
Bytes encoded(const BundledFile& file) {
    Bytes bytes = file.read();
    Diagnostics ignored;
    const std::optional<Image> picture =
        file.form != BundledFile::Form::AsItIs ? decode_image(bytes, Reporter(ignored, "")) : std::nullopt;
    if (!picture) {
        return bytes;
    }
    const bool is_exact = file.form == BundledFile::Form::ExactPicture || bytes.size() <= most_exact_bytes;
    return encode_webp(*picture, is_exact ? std::nullopt : std::optional(lookalike_quality)).value_or(bytes);
}

Bytes gzipped(ByteView bytes) {
    constexpr int level = 9;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    Bytes packed(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()));
    packed.resize(
        libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

} // namespace

std::vector<Bundle> plan_bundles(const PackageParts& parts, Diagnostics& problems) {
    const auto sprites = pack::LoadedSprites::from_bytes(parts.baked.read(baked::sprites_path),
                                                         Reporter(problems, std::string(baked::sprites_path)));
    return sprites ? BundlePlanner(parts, **sprites).plan(problems) : std::vector<Bundle>();
}

std::string bundle_fingerprint(const Bundle& bundle) {
    Json inputs{bundle_version, LIBDEFLATE_VERSION_STRING, webp_encoder_version()};
    for (const BundledFile& file : bundle.files) {
        inputs.push_back({file.path, file.form, content_hash(file.read())});
    }
    return content_hash(to_bytes(json_text(inputs)));
}

Bytes encode_bundle(const Bundle& bundle) {
    Json contents = Json::array();
    Bytes files;
    for (const BundledFile& file : bundle.files) {
        const Bytes bytes = encoded(file);
        contents.push_back(Json::array({file.path, bytes.size()}));
        append(files, bytes);
    }
    Bytes whole = to_bytes(contents.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
    append(whole, files);
    return gzipped(whole);
}

} // namespace orrery
