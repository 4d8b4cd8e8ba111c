#include "formats/source/types/beacon.h"
#include "formats/source/types/cargo.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/gate.h"
#include "formats/source/types/instance.h"
#include "formats/source/types/pad.h"
#include "formats/source/types/pickup.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/prop.h"
#include "formats/source/types/runway.h"
#include "formats/source/types/scatter.h"
#include "formats/source/types/spawner.h"
#include "formats/source/types/start.h"
#include "formats/source/types/switch.h"
#include "formats/source/types/terrain.h"
#include "formats/source/types/trigger.h"
#include "formats/source/types/wall.h"
#include "formats/source/types/wormhole.h"
#include "formats/source/types/zone.h"

namespace orrery {

std::span<const ObjectType* const> builtin_types() {
    static constexpr std::array all{
        &types::terrain::type,  &types::scatter::type,  &types::zone::type,   &types::wall::type,
        &types::pad::type,      &types::runway::type,   &types::prop::type,   &types::planet::type,
        &types::wormhole::type, &types::gate::type,     &types::beacon::type, &types::spawner::type,
        &types::switches::type, &types::pickup::type,   &types::cargo::type,  &types::enemy::type,
        &types::trigger::type,  &types::instance::type, &types::start::type,
    };
    return all;
}

} // namespace orrery
