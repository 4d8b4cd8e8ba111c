#pragma once

#include "formats/base/colour.h"
#include "formats/io/buffer.h"

#include <glm/glm.hpp>

#include <initializer_list>
#include <utility>

/// Owners of OpenGL 3.3 objects. Each needs its context to be current for as long as it lives. No header in this
/// folder includes OpenGL's, which clash with Qt's.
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

struct Pixels {
    glm::ivec2 size{};
    std::vector<Rgba> colours; ///< Rows from the top.
};

class Texture {
public:
    enum class Edge { Clamp, Repeat };

    /// Filtered, with up to `mip_levels` smaller copies.
    Texture(const Pixels& pixels, Edge edge, int mip_levels);

    /// Exact heights, for `texelFetch`.
    Texture(glm::ivec2 size, std::span<const std::int16_t> samples);

    void bind(int unit) const;

private:
    Handle handle_;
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
    void set(const char* uniform, const glm::mat4& value) const;

private:
    Handle handle_;
};

/// Triangles whose vertices are runs of floats.
class Triangles {
public:
    /// The number of floats in each attribute, in the order of their locations.
    explicit Triangles(std::initializer_list<int> attribute_floats);

    void set_vertices(ByteView vertices) const;
    void set_indices(std::span<const std::uint16_t> indices) const;

    void draw(std::size_t first_vertex, std::size_t count) const;
    void draw_indexed(std::size_t first_index, std::size_t count) const;

private:
    Handle array_;
    Handle vertices_;
    Handle indices_;
};

/// A picture to draw into that is not the window's, so that it can be read back even when the window is hidden.
class Offscreen {
public:
    /// It is the target of drawing from here on.
    explicit Offscreen(glm::ivec2 size);

    Pixels read() const;

private:
    glm::ivec2 size_;
    Handle framebuffer_;
    Handle colour_;
    Handle depth_;
};

} // namespace orrery::gl
