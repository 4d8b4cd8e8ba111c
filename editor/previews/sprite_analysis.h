#pragma once

#include "formats/psx/tim.h"
#include "pipeline/project/project.h"

#include <QColor>
#include <QImage>

namespace orrery::editor {

/// A sprite's frames in the order of play.
struct FrameSequence {
    struct Frame {
        QImage image;
        QRect place; ///< In the whole picture.
        QSize whole;
        QPointF pivot; ///< In fractions of `whole`.
        int duration_ms = 0;
    };

    std::vector<Frame> frames;

    /// The frame that shows at a time, looping. `frames` must not be empty.
    std::size_t index_at(int time_ms) const;
};

/// One sprite as its file has it, and as the bake's own steps leave it for each target.
struct SpriteAnalysis {
    std::string id;
    FrameSequence original;
    FrameSequence console;
    QList<QColor> palette; ///< Empty at 16 bits.
    int bits_per_pixel = 0;
    std::size_t vram_bytes = 0;
    QImage atlas_page;
    QList<QRect> atlas_places;
};

/// Runs the bake's steps for one sprite, and shares the bake's cache.
SpriteAnalysis analyse_sprite(const ProjectFiles& files, const std::string& id);

/// One palette of an indexed TIM.
QList<QColor> palette_of(const psx::Tim& tim, int palette);

} // namespace orrery::editor
