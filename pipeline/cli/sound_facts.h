#pragma once

#include "formats/psx/vab.h"
#include "pipeline/cli/file_facts.h"

namespace orrery::cli {

FileFacts facts_of(const Audio& audio);
FileFacts facts_of(const psx::Vag& vag);
FileFacts facts_of_bank(std::span<const psx::Vag> waves, const psx::VabHeader& header);

} // namespace orrery::cli
