#pragma once

#include "editor/app/main_window.h"
#include "editor/app/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

namespace orrery::bench {

/// Times `work`, with the events and the painting that it causes.
inline double milliseconds_for(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    QApplication::processEvents();
    QApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

inline void write_text(const fs::path& path, const std::string& text) {
    Diagnostics problems;
    write_file(path, to_bytes(text), Reporter(problems, ""));
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// The real window with its usual panels, painted in memory.
class TimedEditor {
public:
    TimedEditor() {
        QApplication::setOrganizationName("Orrery");
        QSettings().setValue("view/verdicts", false);
        editor::apply_theme(editor::Theme::Dark);
        window.resize(1'600, 1'000);
        window.show();
        window.activateWindow();
    }

    editor::ProjectView& project() const { return *window.project(); }
    editor::Document& document() const { return project().tabs().current()->document(); }
    editor::Canvas& canvas() const { return project().tabs().current()->canvas(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// Lets the checks in the background end.
    static void settle() { QTest::qWait(2'500); }

private:
    int argument_count_ = 0;
    QApplication application_{argument_count_, nullptr};

public:
    editor::MainWindow window;
};

} // namespace orrery::bench
