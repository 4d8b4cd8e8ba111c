#pragma once

#include "formats/psx/tmd.h"

/// RSD, the text form of a model: a list of files, which names a PLY of polygons, a MAT of their materials, and
/// TIMs.
namespace orrery::psx {

struct RsdFiles {
    std::string ply;
    std::string mat;
    std::vector<std::string> textures;
};

/// A textured primitive's UVs count from its texture's top left, and its TSB has only the blend mode.
struct RsdModel {
    TmdObject object;
    double units_per_ply_unit = 1; ///< The largest that fits an int16.
    std::vector<int> textures;     ///< Each primitive's index in `RsdFiles::textures`, or -1.
};

/// Tells an RSD's PLY from the Stanford format of that name.
bool is_rsd_ply(std::string_view text);

std::optional<RsdFiles> read_rsd(std::string_view text, const Reporter& report);

/// `ply` and `mat` are the texts of the files that `files` names.
std::optional<RsdModel> link_rsd(const RsdFiles& files, std::string_view ply, std::string_view mat,
                                 const Reporter& report);

} // namespace orrery::psx
