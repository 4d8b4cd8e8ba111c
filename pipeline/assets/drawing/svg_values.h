#pragma once

#include "pipeline/assets/drawing/shapes.h"

/// The small languages of SVG's attributes.
namespace orrery::drawing {

/// Reads numbers that spaces or commas part, or that nothing does, as in `1.5.5-2`.
class NumberScanner {
public:
    explicit NumberScanner(std::string_view text) : rest_(text) {}

    /// Nothing if no number comes next.
    std::optional<double> number();

    /// Takes the next character if it is one of `wanted`.
    std::optional<char> one_of(std::string_view wanted);

    /// What is left, from its first character that is no space or comma.
    std::string_view rest();

private:
    std::string_view rest_;
};

std::vector<double> numbers_in(std::string_view text);
geometry::Outline points_in(std::string_view text);

/// In user units, of which an inch has 96. `whole` is 100%. Nothing for `auto` or for no text.
std::optional<double> length_of(std::string_view text, double whole);

/// Reads a list of transforms, as an attribute or as CSS has it.
Transform transform_of(std::string_view text);

/// Nothing for a `viewBox` that is missing or has no area.
std::optional<geometry::Box> view_box_of(std::string_view text);

/// Maps a `viewBox` into a viewport at the origin, as a `preserveAspectRatio` asks.
Transform fitted(const geometry::Box& view, glm::dvec2 viewport, std::string_view aspect);

} // namespace orrery::drawing
