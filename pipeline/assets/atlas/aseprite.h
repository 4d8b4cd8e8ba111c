#pragma once

#include "formats/io/files.h"
#include "formats/media/blend.h"
#include "formats/media/image.h"

#include <glm/vec2.hpp>

namespace orrery {

/// What Aseprite's File > Export Sprite Sheet writes beside the picture.
struct AsepriteSheet {
    struct Cel {
        Rect in_file; ///< In the sheet's picture.
        Rect trim;    ///< Where `in_file` lies in the whole frame.
        Size whole;
        int duration_ms = 0;             ///< 0 if the file gives none.
        std::optional<glm::dvec2> pivot; ///< In shares of `whole`.
    };

    /// A frame that a sheet with split layers holds only in parts. A stack with no parts is blank.
    struct Stack {
        struct Part {
            std::size_t frame = 0;
            BlendMode mode = BlendMode::Normal;
        };

        std::size_t like_frame = 0; ///< The frame whose size, duration and pivot the stack takes.
        std::vector<Part> parts;    ///< From the bottom up.
    };

    /// A named animation. Split layers add a tag `LAYER` for each layer, and `LAYER/TAG` for each of its tags.
    struct Tag {
        std::string name;
        std::vector<std::size_t> frames; ///< One round, in the order of play.
    };

    std::string image; ///< Usually relative to the JSON file. Backslashes become `/`.
    std::vector<Cel> frames;
    std::vector<Stack> stacks; ///< Numbered on from the last frame.
    std::vector<Tag> tags;
    std::vector<std::size_t> whole_animation; ///< Empty if the animation is every frame in turn.
};

/// Reads the hash and the array form. JSON that is not Aseprite's gives nothing, and no report.
std::optional<AsepriteSheet> read_aseprite_sheet(ByteView json, const Reporter& report);

/// Describes an .aseprite file as a sheet in which each frame is a whole picture.
std::optional<AsepriteSheet> sheet_of_aseprite_file(ByteView file, const Reporter& report);

/// Rewrites a valid sheet's JSON to name another image. The frames keep their order.
Bytes with_sheet_image(ByteView json, const std::string& image);

/// Which of `images` a sheet describes.
std::optional<std::string> image_of_sheet(const AsepriteSheet& sheet, const fs::path& json_path,
                                          const std::vector<std::string>& images);

} // namespace orrery
