#pragma once

#include "formats/psx/adpcm.h"

namespace orrery {

using BlockSamples = std::array<int, psx::adpcm_block_frames>;

/// Some decoders round the prediction and some truncate it, and the resonant filters amplify the difference. The
/// search follows one of each kind, and adds their errors.
struct DecoderHistories {
    psx::AdpcmHistory rounding;
    psx::AdpcmHistory truncating;
};

/// Finds the block that decodes nearest to some 16-bit samples, and moves `histories` past it. A block that
/// `stands_alone` decodes the same whatever was played before it.
psx::AdpcmBlock search_adpcm_block(const BlockSamples& wanted, bool stands_alone, DecoderHistories& histories);

/// The same for music, which has only XA's filters, and is too long for looking ahead.
psx::AdpcmBlock search_xa_block(const BlockSamples& wanted, DecoderHistories& histories);

} // namespace orrery
