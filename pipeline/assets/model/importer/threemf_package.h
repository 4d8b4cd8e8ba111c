#pragma once

#include "formats/io/buffer.h"

#include <pugixml.hpp>
#include <zip.h>

#include <map>
#include <memory>

namespace orrery::importer {

[[noreturn]] void refuse_damaged_3mf(std::string_view fault);

/// A 3MF file is a ZIP of XML parts and images. Methods throw `Refusal`.
class ThreeMfPackage {
public:
    explicit ThreeMfPackage(ByteView file);

    /// The path of the part that has the build.
    std::string main_path();

    /// A part's `model` element. Names in it have lost their namespaces' prefixes.
    pugi::xml_node model(const std::string& path) { return part(path).model; }

    /// An object, a group of colours or the like.
    pugi::xml_node resource(const std::string& path, const std::string& id);

    Bytes bytes(const std::string& path) const;

private:
    struct Part {
        pugi::xml_document xml;
        pugi::xml_node model;
        std::map<std::string, pugi::xml_node> resources;
    };

    Part& part(const std::string& path);

    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    std::map<std::string, Part> parts_;
};

} // namespace orrery::importer
