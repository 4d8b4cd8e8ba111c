#include "editor/app/commands.h"

#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace orrery::editor {
namespace {

constexpr const char* default_keys_property = "default keys";

QString plain_text_of(const QAction& action) {
    return action.text().remove(QRegularExpression("&(?!&)")).remove("…");
}

void add_commands(const QList<QAction*>& actions, const QString& prefix, std::vector<Command>& commands) {
    for (QAction* action : actions) {
        if (action->menu() != nullptr) {
            add_commands(action->menu()->actions(), plain_text_of(*action) + ": ", commands);
        } else if (!action->objectName().isEmpty()) {
            commands.push_back({action, prefix + plain_text_of(*action)});
        }
    }
}

QString shortcut_setting(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

QList<QKeySequence> default_keys_of(const QAction& action) {
    return QKeySequence::listFromString(action.property(default_keys_property).toString());
}

} // namespace

std::vector<Command> commands_in(const QMenuBar& menus) {
    std::vector<Command> commands;
    add_commands(menus.actions(), {}, commands);
    return commands;
}

void apply_saved_shortcuts(const QMenuBar& menus) {
    const QSettings settings;
    for (const auto& [action, title] : commands_in(menus)) {
        if (!action->property(default_keys_property).isValid()) {
            action->setProperty(default_keys_property, QKeySequence::listToString(action->shortcuts()));
        }
        const QVariant chosen = settings.value(shortcut_setting(*action));
        QList<QKeySequence> keys =
            chosen.isValid() ? QKeySequence::listFromString(chosen.toString()) : default_keys_of(*action);
        keys.removeAll(QKeySequence());
        action->setShortcuts(keys);
        action->setToolTip({});
        if (!keys.isEmpty() && action->objectName() != "undo" &&
            action->objectName() != "redo") { // Undo and Redo name their step.
            action->setToolTip(
                QString("%1 (%2)").arg(plain_text_of(*action), keys.front().toString(QKeySequence::NativeText)));
        }
    }
}

QString save_shortcut(const QMenuBar& menus, QAction& action, const std::optional<QKeySequence>& keys) {
    QSettings settings;
    QString loser;
    for (const auto& [other, title] : commands_in(menus)) {
        QList<QKeySequence> kept = other->shortcuts();
        const QList<QKeySequence> taken = keys ? QList{*keys} : default_keys_of(action);
        if (other != &action &&
            kept.removeIf([&](const QKeySequence& shortcut) { return taken.contains(shortcut); }) > 0) {
            settings.setValue(shortcut_setting(*other), QKeySequence::listToString(kept));
            loser = title;
        }
    }
    if (keys) {
        settings.setValue(shortcut_setting(action), keys->toString());
    } else {
        settings.remove(shortcut_setting(action));
    }
    apply_saved_shortcuts(menus);
    return loser;
}

} // namespace orrery::editor
