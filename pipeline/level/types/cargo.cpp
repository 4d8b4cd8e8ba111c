#include "formats/source/types/cargo.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/cargo_data.h"

namespace orrery {

void compile_cargo(LevelBuild& build) {
    std::vector<pack::Cargo> cargoes;
    for (const std::uint32_t body : build.bodies.all(types::cargo::type)) {
        const Record& cargo = build.bodies[body];
        cargoes.push_back(
            {body, to_fixed<Scalar>(cargo.number(key::mass)), to_fixed<Length>(cargo.number(key::tether))});
    }
    build.writer.add(pack::level_section::cargoes, cargoes);
}

} // namespace orrery
