#pragma once

#include "pipeline/assets/model/importer/model_folder.h"
#include "pipeline/assets/model/importer/source_mesh.h"

#include <map>
#include <stdexcept>

namespace orrery::importer {

/// Thrown when a reader gives up, and reported as an error. The text has the form "cause; what to do".
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// As much of a library's message as is worth quoting in a refusal.
std::string brief_message(const std::string& message);

/// Throws `Refusal` if the count is past the limit.
void check_triangle_count(std::size_t triangles);

/// Gathers what a reader finds into a model.
class ModelBuilder {
public:
    ModelBuilder(ModelFolder& folder, Reporter report) : folder_(&folder), report_(std::move(report)) {}

    ModelFolder& folder() const { return *folder_; }
    const Reporter& report() const { return report_; }

    // Each gives a number for `Surface::image`, or warns and gives nothing. A name is only read once.
    std::optional<std::size_t> image_from_file(const std::string& name, bool ignores_alpha);
    std::optional<std::size_t> image_from_bytes(const std::string& name, ByteView file, bool ignores_alpha);
    std::optional<std::size_t> image_from_texels(const std::string& name, Image image);

    void add(const SourceMesh& mesh, const glm::dmat4& transform);

    void set_clips(std::size_t node_count, std::vector<ModelClip> clips) {
        node_count_ = node_count;
        clips_ = std::move(clips);
    }

    Model finish();

private:
    std::optional<std::size_t> image_once(const std::string& name, bool ignores_alpha,
                                          const std::function<std::optional<Image>(const Reporter&)>& read);

    ModelFolder* folder_;
    Reporter report_;
    std::vector<Image> images_;
    std::map<std::pair<std::string, bool>, std::optional<std::size_t>> image_numbers_;
    std::map<Surface, std::vector<Corner>> corners_;
    std::size_t node_count_ = 1;
    std::vector<ModelClip> clips_;
    std::size_t triangles_ = 0;
    std::size_t broken_triangles_ = 0;
};

} // namespace orrery::importer
