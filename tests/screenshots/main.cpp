// Usage: orrery-screenshots FOLDER [NAME...]
#include "editor/app/theme.h"
#include "tests/screenshots/shots.h"

#include <QApplication>

namespace orrery::test {

fs::path copy_of_sample(const std::string& name) {
    static const Scratch copies;
    if (!fs::exists(copies.path(name))) {
        fs::copy(source_folder() / "samples" / name, copies.path(name), fs::copy_options::recursive);
    }
    return copies.path(name);
}

} // namespace orrery::test

int main(int argc, char** argv) {
    const QTemporaryDir user_settings;
    qputenv("XDG_CONFIG_HOME", user_settings.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform says what it cannot do.
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Orrery");
    orrery::editor::apply_theme(orrery::editor::Theme::Dark);

    const QStringList arguments = QApplication::arguments();
    orrery::test::Shots shots = orrery::test::editor_shots();
    shots.merge(orrery::test::game_shots());
    for (const auto& [name, shoot] : shots) {
        if (arguments.size() == 2 || arguments.contains(QString::fromStdString(name))) {
            fmt::print(stderr, "{}\n", name);
            shoot(std::filesystem::path(arguments.at(1).toStdString()) / (name + ".png"));
        }
    }
}
