#pragma once

#include "pipeline/assets/art/canvas.h"

namespace orrery::art {

/// The paints that the built-in machines share, as 0xRRGGBB.
namespace paint {
inline constexpr std::uint32_t soot = 0x22262F;
inline constexpr std::uint32_t gunmetal = 0x485064;
inline constexpr std::uint32_t steel = 0x8E99B0;
inline constexpr std::uint32_t pearl = 0xDCE4F2;
inline constexpr std::uint32_t red = 0xD02E44;
inline constexpr std::uint32_t red_light = 0xFF4A3C;
inline constexpr std::uint32_t orange = 0xF87C28;
inline constexpr std::uint32_t gold = 0xF4B630;
inline constexpr std::uint32_t blue = 0x2478D8;
inline constexpr std::uint32_t blue_light = 0x48D0FF;
inline constexpr std::uint32_t green_light = 0x48F09C;
} // namespace paint

/// Points on a circle about the origin, in degrees clockwise from up.
Path arc(float radius, float from_degrees, float to_degrees, int steps);

/// The corners of a regular polygon about the origin, with a flat top.
Path regular_polygon(float radius, int sides);

/// Clockwise about the origin.
Path turned(Path path, float degrees);

/// A whole outline from its right half, which runs from top to bottom.
Path symmetric(const Path& right_half);

/// Builds a square picture out of lit parts, each of which shades those under it. The square spans -100 to 100,
/// with y down, and the light comes from the top left.
class Metalwork {
public:
    explicit Metalwork(int side_px);

    /// Calls `add_parts` twice, and mirrors what the second call adds from right to left.
    void on_both_sides(const std::function<void()>& add_parts);

    /// A flat polygon whose edges slope for `bevel` units.
    void plate(const Path& outline, std::uint32_t colour, float bevel = 4);
    void round_plate(glm::vec2 centre, float radius, std::uint32_t colour, float bevel = 4);

    /// A cylinder with round ends.
    void rod(glm::vec2 from, glm::vec2 to, float radius, std::uint32_t colour);
    void dome(glm::vec2 centre, float radius, std::uint32_t colour) { rod(centre, centre, radius, colour); }

    /// A ring of tube about the origin.
    void hoop(float radius, float tube_radius, std::uint32_t colour);

    /// A groove between panels.
    void seam(const Path& line, float width = 1.3F);

    /// A line of light, white in the middle, with a halo.
    void strip(const Path& line, float radius, std::uint32_t colour);
    void lamp(glm::vec2 centre, float radius, std::uint32_t colour) { strip({centre}, radius, colour); }

    /// A glass ball that is lit from within.
    void orb(glm::vec2 centre, float radius, std::uint32_t colour);

    Image image() const;

private:
    /// Where a point is in relation to the nearest edge of a shape.
    struct Edge {
        float distance; ///< Negative inside.
        glm::vec2 outward;

        /// The edge of a shape that reaches `radius` from a point or a line, seen from `offset` away from that.
        static Edge around(glm::vec2 offset, float radius);
    };
    enum class Profile : std::uint8_t { Chamfered, Round };
    struct Finish {
        std::uint32_t colour;
        float bevel;
        Profile profile;
    };

    Path placed(Path path) const;
    float coverage(float distance) const { return glm::clamp(0.5F - distance * unit_px_, 0.0F, 1.0F); }

    template <typename Visit>
    void visit_near(const Path& path, float margin, const Visit& visit);

    template <typename EdgeAt>
    void add_solid(const Path& path, float margin, Finish finish, const EdgeAt& edge_at);

    Grid<glm::vec4> pixels_; ///< Premultiplied.
    float unit_px_;
    bool is_mirrored_ = false;
};

} // namespace orrery::art
