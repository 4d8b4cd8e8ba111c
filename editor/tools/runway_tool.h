#pragma once

#include "editor/tools/place_tool.h"

namespace orrery::editor {

/// A drag lays a runway from one end to the other. A click places one of the usual length.
class RunwayTool final : public Tool {
public:
    explicit RunwayTool(std::string type) : placer_(std::move(type), {}, 0) {}

    void press(const Pointer& pointer) override { first_end_ = pointer.snapped(pointer.at); }
    void release(const Pointer& pointer) override;
    bool cancel(Document& /*document*/) override { return std::exchange(first_end_, std::nullopt).has_value(); }
    std::optional<Record> preview(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    PlaceTool placer_;
    std::optional<QPointF> first_end_;
};

} // namespace orrery::editor
