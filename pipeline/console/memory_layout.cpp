#include "pipeline/console/memory_layout.h"

#include "formats/psx/vag.h"

namespace orrery {
namespace {

/// The files that are in the same loads, which lie one after another.
struct MemoryBlock {
    std::set<std::size_t> loads;
    std::vector<std::size_t> files;
    std::size_t bytes = 0;
    std::size_t offset = 0;
};

/// The most widely shared come first.
std::vector<MemoryBlock> memory_blocks(const Exports& exports, std::span<const std::vector<std::size_t>> files,
                                       std::size_t step_bytes) {
    std::map<std::size_t, std::set<std::size_t>> loads_by_file;
    for (std::size_t load = 0; load < exports.groups.size(); ++load) {
        for (const std::size_t group : exports.groups[load].load) {
            for (const std::size_t file : files[group]) {
                loads_by_file[file].insert(load);
            }
        }
    }
    std::vector<MemoryBlock> blocks;
    std::map<std::set<std::size_t>, std::size_t> numbers;
    for (const auto& [file, loads] : loads_by_file) {
        const auto [number, is_new] = numbers.emplace(loads, blocks.size());
        MemoryBlock& block = is_new ? blocks.emplace_back(MemoryBlock{loads}) : blocks[number->second];
        block.files.push_back(file);
        block.bytes += loaded_bytes(exports.files[file].file, step_bytes);
    }
    std::ranges::stable_sort(blocks, std::greater{}, [](const MemoryBlock& block) { return block.loads.size(); });
    return blocks;
}

std::size_t lowest_free_offset(const MemoryBlock& block, std::span<const MemoryBlock> placed) {
    std::multimap<std::size_t, std::size_t> taken;
    for (const MemoryBlock& other : placed) {
        if (are_loaded_together(block.loads, other.loads)) {
            taken.emplace(other.offset, other.offset + other.bytes);
        }
    }
    std::size_t offset = 0;
    for (auto range = taken.begin(); range != taken.end() && range->first < offset + block.bytes; ++range) {
        offset = std::max(offset, range->second);
    }
    return offset;
}

} // namespace

std::size_t loaded_bytes(const ConsoleFile& file, std::size_t step_bytes) {
    const std::size_t bytes = file.bytes.size() - (file.path.ends_with(".vag") ? psx::vag_header_bytes : 0);
    return (bytes + step_bytes - 1) / step_bytes * step_bytes;
}

MemoryLayout lay_out_memory(const Exports& exports, std::span<const std::vector<std::size_t>> files,
                            std::size_t step_bytes, std::size_t room_bytes) {
    std::vector<MemoryBlock> blocks = memory_blocks(exports, files, step_bytes);
    std::size_t total_bytes = 0;
    for (MemoryBlock& block : blocks) {
        block.offset = std::exchange(total_bytes, total_bytes + block.bytes);
    }
    MemoryLayout layout{.ends = std::vector<std::size_t>(exports.groups.size())};
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        MemoryBlock& block = blocks[index];
        if (total_bytes > room_bytes) {
            block.offset = lowest_free_offset(block, std::span(blocks).first(index));
        }
        std::size_t end = block.offset;
        for (const std::size_t file : block.files) {
            layout.offsets[file] = std::exchange(end, end + loaded_bytes(exports.files[file].file, step_bytes));
        }
        for (const std::size_t load : block.loads) {
            layout.ends[load] = std::max(layout.ends[load], end);
        }
    }
    return layout;
}

} // namespace orrery
