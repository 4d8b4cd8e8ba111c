#include "runtime/gl/objects.h"

#include "runtime/gl/api.h"
#include "runtime/gl/dialect.h"

#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <numeric>
#include <stdexcept>

namespace orrery::gl {
namespace {

GLuint generated(void (*generate)(GLsizei, GLuint*)) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

Handle make_bound_texture() {
    Handle texture(generated(glGenTextures), [](unsigned name) { glDeleteTextures(1, &name); });
    glBindTexture(GL_TEXTURE_2D, texture.name());
    return texture;
}

Handle make_buffer() {
    return {generated(glGenBuffers), [](unsigned name) { glDeleteBuffers(1, &name); }};
}

Handle make_framebuffer() {
    return {generated(glGenFramebuffers), [](unsigned name) { glDeleteFramebuffers(1, &name); }};
}

Handle make_renderbuffer(GLenum format, glm::ivec2 size, Offscreen::Edges edges) {
    Handle buffer(generated(glGenRenderbuffers), [](unsigned name) { glDeleteRenderbuffers(1, &name); });
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, edges == Offscreen::Edges::Smoothed ? 4 : 0, format, size.x,
                                     size.y);
    return buffer;
}

void attach_shader(GLuint program, GLenum stage, std::string_view source) {
    const Handle shader(glCreateShader(stage), [](unsigned name) { glDeleteShader(name); });
    const std::string text =
        std::string(stage == GL_VERTEX_SHADER ? vertex_shader_head() : fragment_shader_head()).append(source);
    const char* const letters = text.c_str();
    glShaderSource(shader.name(), 1, &letters, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 2'048> log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
    }
    glAttachShader(program, shader.name());
}

/// OpenGL takes offsets into a buffer as pointers.
const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

Texture::Texture(const Pixels& pixels, Edge edge, int mip_levels)
    : handle_(make_bound_texture()), has_mip_levels_(mip_levels > 0) {
    const GLint wrap = edge == Edge::Repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.cells.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mip_levels);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::update(const Pixels& pixels, Rect area) const {
    if (area.is_empty()) {
        return;
    }
    glBindTexture(GL_TEXTURE_2D, handle_.name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, area.y, pixels.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    &pixels.at(0, area.y));
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(int unit, bool blends_mip_levels) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, handle_.name());
    const GLint mip_filter = blends_mip_levels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, has_mip_levels_ ? mip_filter : GL_LINEAR);
}

Program::Program(std::string_view vertex_source, std::string_view fragment_source)
    : handle_(glCreateProgram(), [](unsigned name) { glDeleteProgram(name); }) {
    attach_shader(handle_.name(), GL_VERTEX_SHADER, vertex_source);
    attach_shader(handle_.name(), GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(handle_.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(handle_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw std::runtime_error("the graphics driver could not link a shader program");
    }
}

void Program::use() const {
    glUseProgram(handle_.name());
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(handle_.name(), uniform), value);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(handle_.name(), uniform), value);
}

void Program::set(const char* uniform, glm::vec2 value) const {
    glUniform2f(glGetUniformLocation(handle_.name(), uniform), value.x, value.y);
}

void Program::set(const char* uniform, glm::vec3 value) const {
    glUniform3f(glGetUniformLocation(handle_.name(), uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, glm::vec4 value) const {
    glUniform4f(glGetUniformLocation(handle_.name(), uniform), value.x, value.y, value.z, value.w);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(handle_.name(), uniform), 1, GL_FALSE, glm::value_ptr(value));
}

Triangles::Triangles(std::initializer_list<int> attribute_floats)
    : array_(generated(glGenVertexArrays), [](unsigned name) { glDeleteVertexArrays(1, &name); }),
      vertices_(make_buffer()),
      indices_(make_buffer()) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    const int stride =
        std::accumulate(attribute_floats.begin(), attribute_floats.end(), 0) * static_cast<int>(sizeof(float));
    GLuint location = 0;
    std::size_t offset = 0;
    for (const int floats : attribute_floats) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, stride, buffer_offset(offset));
        offset += static_cast<std::size_t>(floats) * sizeof(float);
    }
}

void Triangles::set_vertices(ByteView vertices) const {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(), GL_DYNAMIC_DRAW);
}

void Triangles::set_indices(std::span<const std::uint32_t> indices) const {
    glBindVertexArray(array_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_DYNAMIC_DRAW);
}

void Triangles::draw(std::size_t first_vertex, std::size_t count) const {
    glBindVertexArray(array_.name());
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first_vertex), static_cast<GLsizei>(count));
}

void Triangles::draw_indexed(std::size_t first_index, std::size_t count) const {
    glBindVertexArray(array_.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   buffer_offset(first_index * sizeof(std::uint32_t)));
}

void Triangles::draw_instances(std::size_t first_index, std::size_t count, const Instances& instances) const {
    constexpr GLuint first_location = 4;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances.buffer_.name());
    for (const GLuint half : {0U, 1U}) {
        glEnableVertexAttribArray(first_location + half);
        glVertexAttribPointer(first_location + half, 4, GL_FLOAT, GL_FALSE, sizeof(Instance),
                              buffer_offset(half * sizeof(glm::vec4)));
        glVertexAttribDivisor(first_location + half, 1);
    }
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                            buffer_offset(first_index * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(instances.count_));
    glDisableVertexAttribArray(first_location);
    glDisableVertexAttribArray(first_location + 1);
}

Instances::Instances() : buffer_(make_buffer()) {}

void Instances::set(std::span<const Instance> instances) {
    count_ = instances.size();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(),
                 GL_STREAM_DRAW);
}

Offscreen::Offscreen(glm::ivec2 size, Edges edges)
    : size_(size),
      picture_(Pixels({size.x, size.y}), Texture::Edge::Clamp, 0),
      samples_(make_renderbuffer(GL_RGBA8, edges == Edges::Smoothed ? size : glm::ivec2(1), edges)),
      depth_(make_renderbuffer(GL_DEPTH_COMPONENT24, size, edges)),
      framebuffer_(make_framebuffer()),
      resolved_framebuffer_(make_framebuffer()),
      is_smoothed_(edges == Edges::Smoothed) {
    glBindFramebuffer(GL_FRAMEBUFFER, (is_smoothed_ ? resolved_framebuffer_ : framebuffer_).name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.name(), 0);
    use();
    if (is_smoothed_) {
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples_.name());
    }
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.name());
}

void Offscreen::use() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size_.x, size_.y);
}

Pixels Offscreen::read() const {
    Pixels pixels({size_.x, size_.y});
    use();
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.cells.data());
    for (int row = 0; row < size_.y / 2; ++row) {
        std::swap_ranges(&pixels.at(0, row), &pixels.at(0, row + 1), &pixels.at(0, size_.y - 1 - row));
    }
    for (Rgba& colour : pixels.cells) {
        colour.a = 255;
    }
    return pixels;
}

void Offscreen::copy_to(unsigned framebuffer, glm::ivec2 size) const {
    const auto blit_to = [this](unsigned target, glm::ivec2 target_size) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, target_size.x, target_size.y, GL_COLOR_BUFFER_BIT,
                          target_size == size_ ? GL_NEAREST : GL_LINEAR);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
    };
    use();
    // Samples can only be blitted to a picture of the very same format, which a window's need not be.
    if (is_smoothed_) {
        blit_to(resolved_framebuffer_.name(), size_);
    }
    blit_to(framebuffer, size);
    glViewport(0, 0, size.x, size.y);
}

Blending::Blending(Alpha alpha) {
    glEnable(GL_BLEND);
    glBlendFunc(alpha == Alpha::Straight ? GL_SRC_ALPHA : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
}

Blending::~Blending() {
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

unsigned bound_framebuffer() {
    GLint name = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
    return static_cast<unsigned>(name);
}

bool is_software_renderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

} // namespace orrery::gl
