#pragma once

#include "editor/document/workspace.h"
#include "formats/baked/loaded_pack.h"
#include "runtime/draw/draw_list.h"

#include <QPainter>

namespace orrery::editor {

/// Paints what the game draws on its screens, with the project's own font and pictures and with no OpenGL.
class ScreenArt {
public:
    /// `measured` are the sprites whose shapes the game will ask for.
    ScreenArt(Workspace& workspace, const std::set<std::string>& measured);

    const pack::SpriteTable& table() const { return **table_; }

    /// `list` is in the game's screen units, which the painter's transform must scale evenly.
    void paint(QPainter& painter, const game::DrawList& list);

private:
    struct Picture {
        pack::SpriteFrame frame;
        QImage image;
        bool is_crisp = false;
    };

    /// Null if there is no such sprite.
    const Picture* find(pack::SpriteKey key);

    const QImage& tinted(const Picture& picture, int longer_side_px, Rgba colour);

    Workspace& workspace_;
    std::optional<pack::LoadedSprites> table_;
    std::map<pack::SpriteKey, std::string> ids_;
    std::map<pack::SpriteKey, std::optional<Picture>> pictures_;
    std::map<std::tuple<pack::SpriteKey, int, QRgb>, QImage> tints_;
};

} // namespace orrery::editor
