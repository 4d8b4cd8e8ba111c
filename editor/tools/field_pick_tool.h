#pragma once

#include "editor/tools/tool.h"

namespace orrery::editor {

/// Takes one click for a field: a place, or the id of an object. It edits nothing.
class FieldPickTool final : public Tool {
public:
    /// With no `ids`, it picks a place. `on_end` gets an empty value if the user cancels.
    FieldPickTool(std::optional<std::set<std::string>> ids, std::function<void(const Value&)> on_end)
        : ids_(std::move(ids)), on_end_(std::move(on_end)) {}

    void press(const Pointer& /*pointer*/) override { is_pressed_ = true; }
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    QString tip(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    const Record* object_at(const Pointer& pointer) const;

    std::optional<std::set<std::string>> ids_;
    std::function<void(const Value&)> on_end_;
    bool is_pressed_ = false; ///< A pan with Space ends in a release too.
};

} // namespace orrery::editor
