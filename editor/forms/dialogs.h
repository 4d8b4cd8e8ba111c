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

/// Lists what uses something, and asks whether to delete that.
bool confirm_deletion(QWidget* parent, const QString& question, const QString& detail, const QStringList& users);

enum class ConflictChoice { Merge, KeepMine, LoadTheirs, Cancel };

ConflictChoice ask_about_conflict(QWidget* parent, const QString& path);

/// The texts are shown as they are, and never as markup.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons);
void show_failure(QWidget* parent, const QString& headline, const QString& detail);
void show_failure(QWidget* parent, const QString& headline, const Diagnostics& problems);

} // namespace orrery::editor
