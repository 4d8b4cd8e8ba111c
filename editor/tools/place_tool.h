#pragma once

#include "editor/tools/tool.h"

namespace orrery::editor {

/// Each click places one object of a type. A level has one start, so that one is moved instead.
class PlaceTool final : public Tool {
public:
    /// Field values for each new object, such as a terrain's heightmap. The type may lack some of the fields.
    using Presets = std::map<std::string, Value>;

    /// `height_m` is above the ground, in a surface level.
    PlaceTool(std::string type, Presets presets, double height_m)
        : type_(std::move(type)), presets_(std::move(presets)), height_m_(height_m) {}

    void press(const Pointer& pointer) override;
    std::optional<Record> preview(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::string type_;
    Presets presets_;
    double height_m_;
};

} // namespace orrery::editor
