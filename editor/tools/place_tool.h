#pragma once

#include "editor/tools/tool.h"

namespace orrery::editor {

/// Each click places one object of a type. A level has one start, so that one is moved instead.
class PlaceTool final : public Tool {
public:
    /// `heightmap` is for terrain. `height_m` is above the ground, for the other objects of a surface level.
    PlaceTool(std::string type, std::string heightmap, double height_m)
        : type_(std::move(type)), heightmap_(std::move(heightmap)), height_m_(height_m) {}

    void press(const Pointer& pointer) override;
    std::optional<Record> preview(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::string type_;
    std::string heightmap_;
    double height_m_;
};

} // namespace orrery::editor
