#include "pipeline/assets/atlas/page_groups.h"

#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace orrery {
namespace {

class GroupPacker {
public:
    GroupPacker(std::span<const Size> sizes, std::span<const std::size_t> first_copies, const PageRules& rules)
        : sizes_(sizes), first_copies_(first_copies), rules_(rules) {}

    PageLayout lay_out(std::span<const SpriteGroup> groups) const {
        SpriteGroup all(sizes_.size());
        std::iota(all.begin(), all.end(), 0);
        PageLayout layout{.frames = std::vector<Frame>(sizes_.size())};
        add_pages(all, layout);
        if (layout.pages.size() <= 1) {
            return layout;
        }
        std::vector<SpriteGroup> waiting = bundles_of(groups);
        if (std::ranges::all_of(waiting,
                                [&](const SpriteGroup& one) { return is_on_one_page(one, layout.frames); })) {
            return layout;
        }
        add_loose_sprites(waiting);
        layout.pages.clear();
        while (!waiting.empty()) {
            add_pages(take_a_page_of(waiting), layout);
        }
        return layout;
    }

private:
    /// Replaces each sprite by its first copy, and drops repeats.
    SpriteGroup originals_of(SpriteGroup sprites) const {
        for (std::size_t& sprite : sprites) {
            sprite = first_copies_[sprite];
        }
        std::ranges::sort(sprites);
        sprites.erase(std::unique(sprites.begin(), sprites.end()), sprites.end());
        return sprites;
    }

    std::vector<Size> rectangles_for(const SpriteGroup& sprites) const {
        std::vector<Size> rectangles;
        for (const std::size_t original : originals_of(sprites)) {
            rectangles.push_back(sizes_[original]);
        }
        return rectangles;
    }

    bool fits(const SpriteGroup& sprites) const { return fits_one_page(rectangles_for(sprites), rules_); }

    void add_pages(const SpriteGroup& sprites, PageLayout& layout) const {
        const SpriteGroup originals = originals_of(sprites);
        const PageLayout added = lay_out_pages(rectangles_for(sprites), rules_);
        for (const std::size_t sprite : sprites) {
            const auto place = std::ranges::lower_bound(originals, first_copies_[sprite]) - originals.begin();
            const auto& [page, rect] = added.frames[static_cast<std::size_t>(place)];
            layout.frames[sprite] = {layout.pages.size() + page, rect};
        }
        layout.pages.insert(layout.pages.end(), added.pages.begin(), added.pages.end());
    }

    std::vector<SpriteGroup> largest_first(std::vector<SpriteGroup> groups) const {
        std::multimap<std::size_t, SpriteGroup, std::greater<>> by_area;
        for (SpriteGroup& group : groups) {
            std::size_t area = 0;
            for (const Size size : rectangles_for(group)) {
                area += size.area();
            }
            by_area.emplace(area, std::move(group));
        }
        groups.clear();
        for (auto& [area, group] : by_area) {
            groups.push_back(std::move(group));
        }
        return groups;
    }

    /// Groups that share a sprite are joined, as far as they then fit a page. No sprite is in two bundles.
    std::vector<SpriteGroup> bundles_of(std::span<const SpriteGroup> groups) const {
        std::vector<SpriteGroup> bundles;
        std::map<std::size_t, std::size_t> bundle_of;
        for (const SpriteGroup& group : largest_first({groups.begin(), groups.end()})) {
            std::set<std::size_t> touched;
            SpriteGroup joined;
            for (const std::size_t sprite : std::set(group.begin(), group.end())) {
                if (const auto found = bundle_of.find(sprite); found != bundle_of.end()) {
                    touched.insert(found->second);
                } else {
                    joined.push_back(sprite);
                }
            }
            if (joined.empty() && touched.size() <= 1) {
                continue;
            }
            for (const std::size_t bundle : touched) {
                joined.insert(joined.end(), bundles[bundle].begin(), bundles[bundle].end());
            }
            if (fits(joined)) {
                std::ranges::for_each(touched, [&](std::size_t bundle) { bundles[bundle].clear(); });
                std::ranges::for_each(joined, [&](std::size_t sprite) { bundle_of[sprite] = bundles.size(); });
                bundles.push_back(std::move(joined));
            }
        }
        std::erase(bundles, SpriteGroup());
        return largest_first(std::move(bundles));
    }

    /// Adds the sprites in no group, each beside its duplicate if it has one. The rest go last, to fill the gaps.
    void add_loose_sprites(std::vector<SpriteGroup>& bundles) const {
        std::vector<bool> is_bundled(sizes_.size());
        std::map<std::size_t, std::size_t> bundle_of_original;
        for (std::size_t bundle = 0; bundle < bundles.size(); ++bundle) {
            for (const std::size_t sprite : bundles[bundle]) {
                is_bundled[sprite] = true;
                bundle_of_original.try_emplace(first_copies_[sprite], bundle);
            }
        }
        std::vector<SpriteGroup> loose(sizes_.size());
        for (std::size_t sprite = 0; sprite < sizes_.size(); ++sprite) {
            if (!is_bundled[sprite]) {
                const auto found = bundle_of_original.find(first_copies_[sprite]);
                (found != bundle_of_original.end() ? bundles[found->second] : loose[first_copies_[sprite]])
                    .push_back(sprite);
            }
        }
        std::erase(loose, SpriteGroup());
        std::ranges::move(largest_first(std::move(loose)), std::back_inserter(bundles));
    }

    /// Takes bundles in order, in strides that grow while they fit and shrink when they do not. A trial is slow, so
    /// the search skips ever further past bundles that do not fit.
    SpriteGroup take_a_page_of(std::vector<SpriteGroup>& waiting) const {
        SpriteGroup page = std::exchange(waiting.front(), {});
        std::size_t stride = 1;
        std::size_t misses = 0;
        for (std::size_t next = 1; next < waiting.size();) {
            const auto bundles = std::span(waiting).subspan(next, std::min(stride, waiting.size() - next));
            SpriteGroup fuller = page;
            for (const SpriteGroup& bundle : bundles) {
                fuller.insert(fuller.end(), bundle.begin(), bundle.end());
            }
            if (fits(fuller)) {
                page = std::move(fuller);
                std::ranges::fill(bundles, SpriteGroup());
                next += bundles.size();
                stride *= 2;
            } else if (bundles.size() > 1) {
                stride = bundles.size() / 2;
            } else {
                constexpr std::size_t misses_to_double_the_step = 4;
                next += std::size_t{1} << misses++ / misses_to_double_the_step;
            }
        }
        std::erase(waiting, SpriteGroup());
        return page;
    }

    std::span<const Size> sizes_;
    std::span<const std::size_t> first_copies_;
    PageRules rules_;
};

} // namespace

PageLayout lay_out_groups(std::span<const Size> sizes, std::span<const std::size_t> first_copies,
                          std::span<const SpriteGroup> groups, const PageRules& rules) {
    return GroupPacker(sizes, first_copies, rules).lay_out(groups);
}

} // namespace orrery
