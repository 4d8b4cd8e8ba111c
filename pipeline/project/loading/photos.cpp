#include "pipeline/project/loading/photos.h"

namespace orrery {

std::shared_ptr<const Image> load_photo(const std::string& id, const DrapedArea& area, StepInputs& inputs,
                                        Diagnostics& problems) {
    const std::optional<std::string> path = inputs.path_of(Referent::Photo, id);
    const std::optional<Bytes> file = path ? inputs.read(*path, problems) : std::nullopt;
    const auto read_side_file = [&](const std::string& side) { return inputs.read_if_present(side, problems); };
    std::optional<Image> image =
        file ? drape_photo(*file, *path, area, Reporter(problems, *path), read_side_file) : std::nullopt;
    return image ? std::make_shared<const Image>(std::move(*image)) : nullptr;
}

} // namespace orrery
