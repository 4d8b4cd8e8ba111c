#pragma once

#include "formats/base/colour.h"
#include "formats/io/buffer.h"
#include "formats/io/grid.h"

#include <glm/glm.hpp>

#include <initializer_list>
#include <utility>

/// Owners of OpenGL objects. Each needs its context to be current for as long as it lives.
namespace orrery::gl {

class Handle {
public:
    using Deleter = void (*)(unsigned);

    Handle(unsigned name, Deleter deleter) : name_(name), deleter_(deleter) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
    Handle& operator=(Handle&&) = delete;
    ~Handle() { deleter_(name_); }

    unsigned name() const { return name_; }

private:
    unsigned name_;
    Deleter deleter_;
};

using Pixels = Grid<Rgba>;

class Texture {
public:
    enum class Edge { Clamp, Repeat };

    /// Filtered, with up to `mip_levels` smaller copies.
    Texture(const Pixels& pixels, Edge edge, int mip_levels);

    /// Takes `area` from a picture of the same size.
    void update(const Pixels& pixels, Rect area) const;
    /// Blending between the smaller copies doubles the time that a software renderer takes.
    void bind(int unit, bool blends_mip_levels = false) const;

    unsigned name() const { return handle_.name(); }

private:
    Handle handle_;
    bool has_mip_levels_;
};

class Program {
public:
    /// The sources leave out the `#version` line. Throws if the driver refuses them.
    Program(std::string_view vertex_source, std::string_view fragment_source);

    void use() const;

    // The program must be in use.
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, glm::vec2 value) const;
    void set(const char* uniform, glm::vec3 value) const;
    void set(const char* uniform, glm::vec4 value) const;
    void set(const char* uniform, const glm::mat4& value) const;

private:
    Handle handle_;
};

/// One copy of a mesh. A shader takes it as two vec4s, at locations 4 and 5.
struct Instance {
    glm::vec3 foot_m;
    float size_m;
    glm::vec2 ahead; ///< A unit vector on the map.
    float shade;     ///< From 0 to 1, to vary its colour.
    float sun;       ///< The share of the sun that reaches it.
};

class Instances {
public:
    Instances();

    void set(std::span<const Instance> instances);

private:
    friend class Triangles;

    Handle buffer_;
    std::size_t count_ = 0;
};

/// Triangles whose vertices are runs of floats.
class Triangles {
public:
    /// The number of floats in each attribute, in the order of their locations.
    explicit Triangles(std::initializer_list<int> attribute_floats);

    void set_vertices(ByteView vertices) const;
    void set_indices(std::span<const std::uint32_t> indices) const;

    void draw(std::size_t first_vertex, std::size_t count) const;
    void draw_indexed(std::size_t first_index, std::size_t count) const;
    void draw_instances(std::size_t first_index, std::size_t count, const Instances& instances) const;

private:
    Handle array_;
    Handle vertices_;
    Handle indices_;
};

/// A picture to draw into that is not the window's, and can be read back even when the window is hidden.
class Offscreen {
public:
    enum class Edges { Plain, Smoothed };

    /// The new picture becomes the target of drawing.
    explicit Offscreen(glm::ivec2 size, Edges edges = Edges::Plain);

    glm::ivec2 size() const { return size_; }
    /// Makes this picture the target of drawing, with a viewport that covers it.
    void use() const;

    // These two need `Edges::Plain`.
    const Texture& picture() const { return picture_; }
    Pixels read() const;

    /// Stretches this picture over `framebuffer`, and leaves that as the target of drawing.
    void copy_to(unsigned framebuffer, glm::ivec2 size) const;

private:
    glm::ivec2 size_;
    Texture picture_;
    Handle samples_;
    Handle depth_;
    Handle framebuffer_;
    Handle resolved_framebuffer_;
    bool is_smoothed_;
};

/// While this object lives, drawing is blended over the picture, and writes no depth.
class Blending {
public:
    enum class Alpha { Straight, Premultiplied };

    explicit Blending(Alpha alpha);
    Blending(const Blending&) = delete;
    ~Blending();
};

/// The target of drawing.
unsigned bound_framebuffer();

/// Whether the context draws on the CPU, and so needs a lower quality.
bool is_software_renderer();

} // namespace orrery::gl
