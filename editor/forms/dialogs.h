#pragma once

#include "editor/document/new_level.h"
#include "formats/io/files.h"
#include "formats/source/level_kind.h"
#include "formats/source/tables.h"

#include <QMessageBox>

namespace orrery::editor {

struct NewProject {
    QString name;
    fs::path folder;
};

struct NewLevel {
    QString name;
    LevelKind kind = LevelKind::Orbit;
    std::optional<std::size_t> galaxy; ///< The galaxy to add the level to.
    std::optional<Recipe> recipe;      ///< Nothing for an empty level.
};

/// Nothing if the user cancels.
std::optional<NewProject> ask_for_new_project(QWidget* parent);
std::optional<NewLevel> ask_for_new_level(QWidget* parent, const QStringList& galaxies);
std::optional<QString> ask_for_name(QWidget* parent, const QString& title, const QString& verb,
                                    const QString& suggestion);

struct LevelNames {
    QString name; ///< What players see.
    QString id;
};

/// The id follows the name as that is typed, until the user types an id too.
std::optional<LevelNames> ask_for_level_names(QWidget* parent, const LevelNames& old);

enum class NamesakeChoice { Replace, KeepBoth, Cancel };

/// Asks what an import is to do about the assets whose ids it would take.
NamesakeChoice ask_about_namesakes(QWidget* parent, const QString& noun, const QStringList& ids);

/// Lists what uses something, and asks whether to delete that.
bool confirm_deletion(QWidget* parent, const QString& question, const QString& detail, const QStringList& users);

enum class ConflictChoice { Merge, KeepMine, LoadTheirs, Cancel };

ConflictChoice ask_about_conflict(QWidget* parent, const QString& path);

/// The texts are shown as they are, and never as markup.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons);
void show_failure(QWidget* parent, const QString& headline, const QString& detail);
void show_failure(QWidget* parent, const QString& headline, const Diagnostics& problems);

/// A line for each of the first few, and one that counts the rest.
QString listed_briefly(QStringList lines);

} // namespace orrery::editor
