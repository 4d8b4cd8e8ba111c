// The glTF 2.0 specification, "Animations" and its appendix on interpolation.
#include "pipeline/assets/model/importer/gltf_animation.h"

#include <glm/gtc/quaternion.hpp>

#include <set>

namespace orrery::importer {
namespace {

constexpr std::size_t most_clip_poses = 262'144; ///< Over all frames, nodes and clips.

/// A node's translation, rotation and scale. The rotation is x, y, z, w.
using NodePose = std::array<glm::dvec4, 3>;
constexpr std::array<std::string_view, 3> pose_parts{"translation", "rotation", "scale"};
constexpr std::size_t rotation_part = 1;

NodePose rest_pose_of(const tinygltf::Node& node) {
    NodePose pose{glm::dvec4(0), glm::dvec4(0, 0, 0, 1), glm::dvec4(1, 1, 1, 0)};
    const std::array given{&node.translation, &node.rotation, &node.scale};
    for (std::size_t part = 0; part < pose.size(); ++part) {
        std::copy_n(given[part]->begin(), std::min<std::size_t>(given[part]->size(), 4), &pose[part].x);
    }
    return pose;
}

/// The key frames of one part of one node's pose.
struct Channel {
    std::size_t part = 0;
    std::string interpolation;
    std::vector<double> times_s;
    std::vector<glm::dvec4> values; ///< A spline has a tangent before and after each.

    bool is_spline() const { return interpolation == "CUBICSPLINE"; }
    glm::dvec4 value(std::size_t key) const { return values[is_spline() ? 3 * key + 1 : key]; }

    glm::dvec4 at(double time_s) const {
        const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times_s, time_s) - times_s.begin());
        if (next == 0 || next == times_s.size() || interpolation == "STEP") {
            return value(std::max<std::size_t>(next, 1) - 1);
        }
        const double span_s = times_s[next] - times_s[next - 1];
        const double share = (time_s - times_s[next - 1]) / span_s;
        const glm::dvec4 from = value(next - 1);
        const glm::dvec4 to = value(next);
        if (is_spline()) {
            const glm::dvec4 bend = (1 - share) * values[3 * next - 1] - share * values[3 * next];
            return glm::mix(from, to, share * share * (3 - 2 * share)) + span_s * share * (1 - share) * bend;
        }
        if (part != rotation_part) {
            return glm::mix(from, to, share);
        }
        const glm::dquat turn =
            glm::slerp(glm::dquat(from.w, from.x, from.y, from.z), glm::dquat(to.w, to.x, to.y, to.z), share);
        return {turn.x, turn.y, turn.z, turn.w};
    }
};

struct GltfClip {
    std::string name;
    std::map<int, std::vector<Channel>> channels; ///< By node.
    double start_s = HUGE_VAL;
    double end_s = -HUGE_VAL;

    /// The time in this clip, which starts again when it ends.
    double time_after(double elapsed_s) const {
        const double length_s = end_s - start_s;
        return start_s + (elapsed_s > length_s && length_s > 0 ? std::fmod(elapsed_s, length_s) : elapsed_s);
    }
};

Channel read_gltf_channel(const tinygltf::Model& file, const tinygltf::AnimationSampler& sampler,
                          std::size_t part) {
    Channel channel{part, sampler.interpolation, gltf_numbers(file, sampler.input, 1)};
    const std::size_t components = part == rotation_part ? 4 : 3;
    const std::vector<double> numbers = gltf_numbers(file, sampler.output, components);
    for (std::size_t first = 0; first < numbers.size(); first += components) {
        std::copy_n(&numbers[first], components, &channel.values.emplace_back(0).x);
    }
    const auto is_finite = [](double time_s) { return std::isfinite(time_s); };
    if (channel.times_s.empty() || !std::ranges::all_of(channel.times_s, is_finite) ||
        !std::ranges::is_sorted(channel.times_s) ||
        channel.values.size() < channel.times_s.size() * (channel.is_spline() ? 3 : 1)) {
        refuse_damaged_gltf("a sampler's times and values do not match");
    }
    return channel;
}

/// Channels that only hold a node at rest are left out.
GltfClip read_gltf_clip(const tinygltf::Model& file, const tinygltf::Animation& animation) {
    GltfClip clip{animation.name};
    for (const tinygltf::AnimationChannel& source : animation.channels) {
        const auto part =
            static_cast<std::size_t>(std::ranges::find(pose_parts, source.target_path) - pose_parts.begin());
        if (part == pose_parts.size() || source.target_node < 0) {
            continue;
        }
        Channel channel = read_gltf_channel(file, gltf_item(animation.samplers, source.sampler, "sampler"), part);
        clip.start_s = std::min(clip.start_s, channel.times_s.front());
        clip.end_s = std::max(clip.end_s, channel.times_s.back());
        const glm::dvec4 rest = rest_pose_of(gltf_item(file.nodes, source.target_node, "node"))[part];
        if (std::ranges::any_of(channel.values,
                                [&](glm::dvec4 value) { return glm::distance(value, rest) > 1e-5; })) {
            clip.channels[source.target_node].push_back(std::move(channel));
        }
    }
    return clip;
}

class ClipSampler {
public:
    ClipSampler(const tinygltf::Model& file, const GltfNodes& nodes) : file_(file), nodes_(nodes) {
        for (const int node : nodes.shown) {
            for (const int child : gltf_item(file.nodes, node, "node").children) {
                parents_[child] = node;
            }
        }
        for (const tinygltf::Animation& animation : file.animations) {
            clips_.push_back(read_gltf_clip(file, animation));
        }
        find_movers();
        std::erase_if(clips_, [this](const GltfClip& clip) { return !moves_a_mesh(clip); });
    }

    const std::map<int, std::size_t>& model_nodes() const { return model_nodes_; }
    std::size_t node_count() const { return movers_.size() + 1; }

    /// Blender saves an animation for each object. So those that share no node also make one clip, which comes
    /// first.
    std::vector<ModelClip> sample_all() {
        std::vector<const GltfClip*> together;
        std::set<int> taken;
        for (const GltfClip& clip : clips_) {
            if (std::ranges::none_of(clip.channels, [&](const auto& node) { return taken.contains(node.first); })) {
                together.push_back(&clip);
                std::ranges::for_each(clip.channels, [&](const auto& node) { taken.insert(node.first); });
            }
        }
        std::vector<ModelClip> sampled;
        if (together.size() > 1) {
            sampled.push_back(sample("all", together));
        }
        for (const GltfClip& clip : clips_) {
            sampled.push_back(sample(clip.name.empty() ? std::to_string(sampled.size()) : clip.name, {&clip}));
        }
        return sampled;
    }

private:
    int parent_of(int node) const { return parents_.contains(node) ? parents_.at(node) : -1; }

    /// A mesh moves with the nearest animated node at or above it. Parents are shown before their children.
    void find_movers() {
        std::map<int, int> nearest;
        std::map<int, std::size_t> numbers;
        for (const int node : nodes_.shown) {
            const auto is_its = [node](const GltfClip& clip) { return clip.channels.contains(node); };
            if (std::ranges::any_of(clips_, is_its)) {
                nearest[node] = node;
            } else if (nearest.contains(parent_of(node))) {
                nearest[node] = nearest.at(parent_of(node));
            }
            const tinygltf::Node& source = gltf_item(file_.nodes, node, "node");
            if (source.mesh >= 0 && source.skin < 0 && nearest.contains(node)) {
                const auto [number, is_new] = numbers.emplace(nearest.at(node), node_count());
                model_nodes_[node] = number->second;
                if (is_new) {
                    movers_.push_back(number->first);
                }
            }
        }
        if (node_count() > most_model_nodes) {
            throw Refusal(fmt::format("they move more than {} objects; join some", most_model_nodes - 1));
        }
    }

    bool moves_a_mesh(const GltfClip& clip) const {
        return std::ranges::any_of(movers_, [&](int node) {
            while (node >= 0 && !clip.channels.contains(node)) {
                node = parent_of(node);
            }
            return node >= 0;
        });
    }

    glm::dmat4 local_transform(int node, std::span<const GltfClip* const> clips, double elapsed_s) const {
        const tinygltf::Node& source = gltf_item(file_.nodes, node, "node");
        for (const GltfClip* clip : clips) {
            if (const auto channels = clip->channels.find(node); channels != clip->channels.end()) {
                NodePose pose = rest_pose_of(source);
                for (const Channel& channel : channels->second) {
                    pose[channel.part] = channel.at(clip->time_after(elapsed_s));
                }
                return gltf_transform({&pose[0].x, 3}, {&pose[1].x, 4}, {&pose[2].x, 3}, 0);
            }
        }
        return gltf_node_transform(source);
    }

    /// A node that rests at a scale of 0 has no pose that can be told from its rest, so it stays there.
    glm::mat4x3 pose_of(int mover, std::span<const GltfClip* const> clips, double elapsed_s) const {
        glm::dmat4 pose = glm::inverse(gltf_item(nodes_.transforms, mover, "node"));
        for (int node = mover; node >= 0; node = parent_of(node)) {
            pose = local_transform(node, clips, elapsed_s) * pose;
        }
        const double size =
            glm::length(pose[0]) + glm::length(pose[1]) + glm::length(pose[2]) + glm::length(pose[3]);
        return glm::mat4x3(size < 1e15 ? glm::mat4(pose) : glm::mat4(1));
    }

    /// The pose at the very end is left out if it is that of the start, as in a clip that is made to loop.
    ModelClip sample(std::string name, const std::vector<const GltfClip*>& clips) {
        double length_s = 0;
        for (const GltfClip* clip : clips) {
            length_s = std::max(length_s, clip->end_s - clip->start_s);
        }
        // The count is even, since the console takes every other frame.
        const double steps = 2 * std::max(1.0, std::round(length_s * clip_frames_per_second / 2));
        pose_count_ += (steps + 1) * static_cast<double>(node_count());
        if (pose_count_ > most_clip_poses) {
            throw Refusal(fmt::format("they have more than {} poses, at {} a second for each object; shorten them",
                                      most_clip_poses, clip_frames_per_second));
        }
        ModelClip sampled{std::move(name)};
        for (int frame = 0; frame <= steps; ++frame) {
            sampled.poses.emplace_back(1);
            for (const int mover : movers_) {
                sampled.poses.push_back(pose_of(mover, clips, length_s * (frame / steps)));
            }
        }
        const auto is_same = [](const glm::mat4x3& first, const glm::mat4x3& last) {
            return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int column) {
                return glm::distance(first[column], last[column]) < 1e-3F;
            });
        };
        const std::span<const glm::mat4x3> poses = sampled.poses;
        if (std::ranges::equal(poses.first(node_count()), poses.last(node_count()), is_same)) {
            sampled.poses.resize(poses.size() - node_count());
        }
        return sampled;
    }

    const tinygltf::Model& file_;
    const GltfNodes& nodes_;
    std::map<int, int> parents_;
    std::vector<GltfClip> clips_;
    std::vector<int> movers_; ///< The file's node for each of the model's, from 1 on.
    std::map<int, std::size_t> model_nodes_;
    double pose_count_ = 0;
};

} // namespace

std::map<int, std::size_t> read_gltf_clips(const tinygltf::Model& file, const GltfNodes& nodes,
                                           ModelBuilder& builder) {
    try {
        ClipSampler sampler(file, nodes);
        builder.set_clips(sampler.node_count(), sampler.sample_all());
        return sampler.model_nodes();
    } catch (const Refusal& refusal) {
        builder.report().warning("the animations are left out: {}", refusal.what());
        return {};
    }
}

} // namespace orrery::importer
