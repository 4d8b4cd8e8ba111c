#include "editor/tools/throw_tool.h"

#include "editor/document/qt_image.h"
#include "formats/base/palette.h"
#include "runtime/sim/state.h"

#include <QLineF>

namespace orrery::editor {

QString add_path_to_overlay(const Sandbox::Path& path, ToolOverlay& overlay) {
    using enum Sandbox::Path::End;
    const std::map<Sandbox::Path::End, Rgba> colours{
        {Time, colours::shields}, {Landing, colours::goal}, {Crash, colours::danger}};
    qsizetype first = 0;
    for (const qsizetype end : path.jumps + QList{path.points.size()}) {
        overlay.lines.push_back({path.points.mid(first, end - first), to_qcolor(colours.at(path.end))});
        first = end;
    }
    if (path.end == Time) {
        return {};
    }
    const double seconds = static_cast<double>(path.points.size() - 1) / sim::ticks_per_second;
    return (path.end == Landing ? QObject::tr(", lands after %1 s at %2 px/s")
                                : QObject::tr(", hits after %1 s at %2 px/s"))
        .arg(seconds, 0, 'f', 1)
        .arg(path.end_speed_px_s, 0, 'f', 0);
}

void ThrowTool::press(const Pointer& pointer) {
    sandbox_ = Sandbox::of(pointer.shapes);
    from_ = pointer.at;
    drag(pointer);
}

void ThrowTool::drag(const Pointer& pointer) {
    constexpr double fastest_px_s = 2'000;
    if (!sandbox_) {
        overlay_ = {.caption = {{pointer.at, QObject::tr("Mend the orbits and the links first; see Problems.")}}};
        return;
    }
    QLineF throwing(from_, pointer.at);
    throwing.setLength(std::min(throwing.length(), fastest_px_s));
    overlay_ = {.lines = {{QPolygonF({from_, throwing.p2()}), QColor(255, 255, 255, 130)}},
                .grips = {{from_, ToolOverlay::Grip::Point}}};
    const QString ending =
        add_path_to_overlay(sandbox_->path_of(projectile_, from_, throwing.p2() - from_, seconds_), overlay_);
    overlay_.caption = {pointer.at, QString("%1 px/s").arg(throwing.length(), 0, 'f', 0) + ending};
}

} // namespace orrery::editor
