#include "formats/source/tables.h"

namespace orrery {

Field font_field() {
    return Field::reference("font", Referent::Font, "", "A file in `fonts/`.").by_default("built in");
}

} // namespace orrery
