#include "tests/editor/editor_driver.h"

#include "editor/panels/project_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QMessageBox>

namespace orrery::test {

EditorDriver::EditorDriver() {
    window.resize(1'400, 900);
    window.show();
    take_focus();
}

void EditorDriver::take_focus() {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QApplication::processEvents();
}

std::string EditorDriver::problems() const {
    return to_text(window.findChild<editor::ProblemsPanel*>()->problems());
}

void EditorDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    take_focus();
    QTest::keyClick(window.windowHandle(), key, modifiers);
    QApplication::processEvents();
}

void EditorDriver::when_asked(const std::function<void(QDialog&)>& answer) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(10);
}

void EditorDriver::answer_with_file(const fs::path& path) {
    when_asked([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        dialog.accept();
    });
}

void EditorDriver::answer_with_button(int standard_button) {
    when_asked([standard_button](QDialog& dialog) {
        QTest::mouseClick(
            dynamic_cast<QMessageBox&>(dialog).button(static_cast<QMessageBox::StandardButton>(standard_button)),
            Qt::LeftButton);
    });
}

void EditorDriver::trigger(const QString& action) {
    window.findChild<QAction*>(action)->trigger();
    take_focus();
}

QPoint EditorDriver::to_screen(QPointF at) const {
    if (project().level_view() == &scene()) {
        return scene().perspective().to_screen(topography().on_surface({at.x(), at.y()})).value().toPoint();
    }
    return canvas().viewport().to_screen(at).toPoint();
}

void EditorDriver::click(QPointF at, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(project().level_view(), Qt::LeftButton, modifiers, to_screen(at));
}

void EditorDriver::drag(QPointF from, QPointF to, Qt::MouseButton button,
                        const std::function<void()>& before_release) const {
    drag_px(to_screen(from), to_screen(to), button, before_release);
}

void EditorDriver::drag_px(QPoint start, QPoint end, Qt::MouseButton button,
                           const std::function<void()>& before_release) const {
    QWidget* view = project().level_view();
    QTest::mousePress(view, button, {}, start);
    for (const double share : {0.3, 0.6, 1.0}) {
        QTest::mouseMove(view, start + (end - start) * share);
    }
    if (before_release) {
        before_release();
    }
    QTest::mouseRelease(view, button, {}, end);
}

QWidget& EditorDriver::field_widget(const QString& field) const {
    QApplication::processEvents();
    QWidget& widget =
        *window.findChild<editor::Inspector*>()->widget()->findChild<QWidget*>(field)->findChild<QWidget*>();
    widget.setFocus();
    return widget;
}

void EditorDriver::type_in(const QString& field, const QString& text) const {
    QWidget& widget = field_widget(field);
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
}

void EditorDriver::choose_in(const QString& field, const QString& option) const {
    auto& combo = dynamic_cast<QComboBox&>(field_widget(field));
    for (int presses = combo.count(); presses > 0 && combo.currentText() != option; --presses) {
        QTest::keyClick(&combo, combo.findText(option) > combo.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
}

void EditorDriver::activate(const QString& entry) const {
    auto* tree = window.findChild<editor::ProjectPanel*>()->findChild<QTreeWidget*>();
    QTreeWidgetItem* item = tree->findItems(entry.section('/', -1), Qt::MatchRecursive).at(0);
    tree->scrollToItem(item);
    const QPoint middle = tree->visualItemRect(item).center();
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, middle);
    QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, middle);
    QApplication::processEvents();
}

} // namespace orrery::test
