#include "formats/source/tables.h"

namespace orrery {
namespace {

const Table& galaxy_table() {
    static const Table table{
        "galaxy",
        "A group of levels in the campaign.",
        {
            Field::text("name", "What the galaxy is called."),
            Field::reference("levels", Referent::Level, "", "Its levels, in the order of play.").list().required(),
            Field::custom(),
        }};
    return table;
}

} // namespace

std::vector<Field> campaign_fields() {
    return {
        Field::record("campaign", galaxy_table(), "The order of play.").list().by_default("every level, by id")};
}

} // namespace orrery
