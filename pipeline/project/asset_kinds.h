#pragma once

#include "formats/source/object_type.h"
#include "pipeline/project/catalogue.h"

namespace orrery {

/// The file formats that a kind of asset is read from.
struct AssetFormats {
    bool (*has_extension)(std::string_view extension) = nullptr;
    std::string_view summary;                ///< Completes "a sprite must be ... file".
    std::string_view to_supply = "its file"; ///< Completes "put ... in sprites/".
    std::string dialog_filter;
};

/// One kind of file that a project keeps in a folder and names by id. `noun_for(referent)` gives its noun.
struct AssetKind {
    Referent referent = Referent::Sprite;
    std::string_view title; ///< The plural, as lists and menus show it.
    std::string_view folder;
    PathsById Catalogue::* paths = nullptr;
    AssetFormats formats;
    std::vector<std::string_view> builtin_ids; ///< The ids that need no file.
    std::vector<FieldKey> rule_keys;           ///< The keys of an asset rule that apply, in the form's order.

    bool is_baked_by_id = true; ///< Baked files are named after the ids, which must differ by more than case.
    /// An object is nothing without the asset that it names, so no default or drop replaces that asset.
    bool is_essential = false;

    /// The baked file that joins a console's load group. Null where the kind has no single such file.
    std::string (*console_file)(std::string_view id) = nullptr;

    std::string_view icon;
    bool has_thumbnail = false; ///< Lists show each asset's own picture in place of the icon.
    /// The order in the asset browser and the Import menu. With none, the kind is in neither.
    std::optional<int> menu_place;
    std::string_view import_label; ///< Empty for a kind that is made in the editor.
    std::string_view import_shortcut;
    std::string_view import_hint; ///< Tells the user what to do after an import.

    std::optional<Trait> dropped_as; ///< Picks the type of object that a drop on a level makes.
    double drop_height_m = 0;

    bool is_imported() const { return !import_label.empty(); }
    bool has_rules() const { return !rule_keys.empty(); }
};

/// A file that several kinds can read is taken for the first of them.
const std::vector<AssetKind>& asset_kinds();

/// The kinds that have a `menu_place`, in that order.
std::vector<const AssetKind*> asset_kinds_in_menus();

/// Null for what is not kept in files, such as an enemy kind. A surface level is a level.
const AssetKind* find_asset_kind(Referent referent);

/// Throws for what is not kept in files.
const AssetKind& asset_kind(Referent referent);

/// Null for a folder that a bake does not read.
const AssetKind* asset_kind_in(std::string_view folder);

} // namespace orrery
