#pragma once

#include "editor/document/commands.h"
#include "editor/tools/tool.h"

#include <QCoreApplication>

namespace orrery::editor {

/// A round brush that carves through every wall that stays still, or puts rock back. In a level with no wall, the
/// first stroke makes a hollow one, so that all is rock but the stroke.
class DigTool final : public Tool {
public:
    /// Shift reverses `puts_back`.
    DigTool(double width_px, bool puts_back) : radius_px_(width_px / 2), puts_back_(puts_back) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    std::vector<QPolygonF> outlines(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    struct Wall {
        ObjectKey key = 0;
        Record object;
        std::shared_ptr<const Footprint> footprint;
        std::optional<geometry::Region> region; ///< In the wall's own frame. Made when it is first needed.
    };

    /// While one lives, Qt does not merge mouse moves. A slow frame would otherwise cut a corner of the stroke.
    class EveryMouseMove {
    public:
        EveryMouseMove() { QCoreApplication::setAttribute(merging, false); }
        EveryMouseMove(const EveryMouseMove&) = delete;
        EveryMouseMove& operator=(const EveryMouseMove&) = delete;
        ~EveryMouseMove() { QCoreApplication::setAttribute(merging, was_merging_); }

    private:
        static constexpr Qt::ApplicationAttribute merging = Qt::AA_CompressHighFrequencyEvents;
        bool was_merging_ = QCoreApplication::testAttribute(merging);
    };

    /// Each step starts from the walls as they were at the press, so that no rounding adds up.
    struct Stroke {
        bool puts_back = false;
        glm::dvec2 last{};
        geometry::Region swept;
        std::vector<Wall> walls; ///< The hollow ones come first.
        bool has_other_walls = false;
        ObjectKey new_key = 0;
        std::string new_id;
        ObjectStates originals; ///< Of the objects that the stroke has changed so far.
        Gesture gesture = begin_gesture();
        std::unique_ptr<EveryMouseMove> every_move = std::make_unique<EveryMouseMove>();
    };

    void sweep_to(const Pointer& pointer, glm::dvec2 to);

    /// What the walls become. Nothing if one would have too many points.
    std::optional<ObjectStates> walls_after(const Document& document, const geometry::Region& brushed);
    std::optional<Record> new_wall(const Document& document, const geometry::Region& brushed) const;

    double radius_px_;
    bool puts_back_;
    std::optional<Stroke> stroke_;
};

} // namespace orrery::editor
