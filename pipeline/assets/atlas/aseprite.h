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
        Rect trim;    ///< Where that lies in the whole frame.
        Size whole;
        int duration_ms = 0;             ///< 0 if the file gives none.
        std::optional<glm::dvec2> pivot; ///< In shares of `whole`.
    };

    /// A frame that a sheet with split layers holds only in parts. One with no parts is blank.
    struct Stack {
        struct Part {
            std::size_t frame = 0;
            BlendMode mode = BlendMode::Normal;
        };

        std::size_t like_frame = 0; ///< It has the size, duration and pivot of this one.
        std::vector<Part> parts;    ///< From the bottom up.
    };

    /// With split layers there is also one named `LAYER` for each layer, and `LAYER/TAG` for each of its tags.
    struct Tag {
        std::string name;
        std::vector<std::size_t> frames; ///< One round, in the order of play.
    };

    std::string image; ///< As written, but with `/` between folders. It is usually relative to the JSON file.
    std::vector<Cel> frames;
    std::vector<Stack> stacks; ///< They are numbered on from the frames.
    std::vector<Tag> tags;
    std::vector<std::size_t> whole_animation; ///< Empty if that is every frame in turn.
};

/// Reads the hash and the array form. JSON that is not Aseprite's gives nothing, and no report.
std::optional<AsepriteSheet> read_aseprite_sheet(ByteView json, const Reporter& report);

/// The same of one of Aseprite's own files, each of whose frames is a whole picture.
std::optional<AsepriteSheet> sheet_of_aseprite_file(ByteView file, const Reporter& report);

/// A sheet that has been read, for an image of another name. Its frames keep their order.
Bytes with_sheet_image(ByteView json, const std::string& image);

/// Which of `images` a sheet describes.
std::optional<std::string> image_of_sheet(const AsepriteSheet& sheet, const fs::path& json_path,
                                          const std::vector<std::string>& images);

} // namespace orrery
