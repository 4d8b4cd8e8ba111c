#include "tests/editor/editor_driver.h"

#include "editor/forms/field_editor.h"
#include "editor/panels/project_panel.h"
#include "editor/settings/topic_tree.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>

namespace orrery::test {

EditorDriver::EditorDriver() {
    QSettings().setValue("view/keep ready", false);
    QSettings().setValue("view/verdicts", false);
    window.resize(1'400, 900);
    window.show();
    take_focus();

    // A dialog that nobody answers fails the test, and does not hang it.
    auto* patience = new QTimer(&window);
    QObject::connect(patience, &QTimer::timeout, patience, [this, seen = QPointer<QDialog>()]() mutable {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (std::exchange(seen, dialog) == dialog && dialog != nullptr && dialog != answered_) {
            const auto* message = qobject_cast<QMessageBox*>(dialog);
            QTest::qFail(qPrintable(message != nullptr ? message->text() : dialog->windowTitle()), __FILE__,
                         __LINE__);
            dialog->reject();
        }
    });
    patience->start(3'000);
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

void EditorDriver::type(std::string_view text) {
    take_focus();
    for (const char letter : text) {
        QTest::keyClick(window.windowHandle(), letter);
        QApplication::processEvents();
    }
}

void EditorDriver::click_on(QWidget& widget) {
    take_focus();
    for (QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (area->isAncestorOf(&widget)) {
            area->ensureWidgetVisible(&widget);
        }
    }
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(&window, QPoint(9, widget.height() / 2)));
    QApplication::processEvents();
}

void EditorDriver::enter(const QString& field, std::string_view text, int half) {
    click_on(*find<editor::FieldEditor>(field).findChildren<QLineEdit*>().at(half));
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void EditorDriver::fix_with(const QString& label) {
    const auto button = [&]() -> QAction* {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QList<QAction*> actions = project().docks().problems->findChildren<QAction*>();
        const auto found = std::ranges::find(actions, label, &QAction::text);
        return found != actions.end() ? *found : nullptr;
    };
    QTRY_VERIFY2_WITH_TIMEOUT(button() != nullptr, problems().c_str(), 30'000);
    button()->trigger();
    QApplication::processEvents();
}

void EditorDriver::when_asked(const std::function<void(QDialog&)>& answer) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, timer, [this, timer, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answered_ = dialog;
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

void EditorDriver::answer_with_name(const QString& name) {
    when_asked([name](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), name);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

void EditorDriver::answer_with_button_saying(const QString& text) {
    when_asked([text](QDialog& dialog) {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, text, &QPushButton::text), Qt::LeftButton);
    });
}

void EditorDriver::click_button(const QString& name) const {
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
    QApplication::processEvents();
}

void EditorDriver::make_project(const QString& name, const fs::path& location) {
    when_asked([name, location](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("location")->setText(QString::fromStdString(location));
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), name);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
}

void EditorDriver::choose_from_menu(const QString& text) {
    auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').startsWith(text)) {
            menu.setActiveAction(action);
            QTest::keyClick(&menu, Qt::Key_Return);
            take_focus();
            return;
        }
    }
    throw std::runtime_error("the menu has no " + text.toStdString());
}

bool EditorDriver::drop_on(QWidget& widget, const QMimeData& mime, QPoint px) {
    QDragEnterEvent enter(px, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    if (enter.isAccepted()) {
        QDropEvent let_go(px, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &let_go);
    }
    QApplication::processEvents();
    return enter.isAccepted();
}

void EditorDriver::choose_for(const QString& id, const QString& entry) {
    const QAbstractItemView& list = point_at(id);
    QContextMenuEvent menu(QContextMenuEvent::Mouse, list.visualRect(list.currentIndex()).center(), {});
    QApplication::sendEvent(list.viewport(), &menu);
    choose_from_menu(entry);
}

void EditorDriver::drop(const editor::AssetId& asset, QPointF at) const {
    drop_on(*project().level_view(), *editor::mime_for(asset), to_screen(at));
}

void EditorDriver::drop(const std::vector<fs::path>& files, QPointF at) const {
    QList<QUrl> urls;
    for (const fs::path& file : files) {
        urls << QUrl::fromLocalFile(QString::fromStdString(file));
    }
    QMimeData mime;
    mime.setUrls(urls);
    drop_on(*project().level_view(), mime, to_screen(at));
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
    QWidget& widget = *find<editor::FieldEditor>(field).findChild<QWidget*>();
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
    const auto wanted = [&] { return std::max(combo.findText(option), combo.findData(option)); };
    for (int presses = combo.count(); presses > 0 && combo.currentIndex() != wanted(); --presses) {
        QTest::keyClick(&combo, wanted() > combo.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
}

QAbstractItemView& EditorDriver::point_at(const QString& id) const {
    for (QAbstractItemView* view :
         {static_cast<QAbstractItemView*>(&find<editor::ProjectPanel>()),
          find<editor::AssetBrowser>().findChild<QAbstractItemView*>({}, Qt::FindDirectChildrenOnly)}) {
        const QModelIndexList found =
            view->model()->match(view->model()->index(0, 0), editor::AssetRequests::id_role, id, 1,
                                 Qt::MatchExactly | Qt::MatchRecursive);
        if (!found.isEmpty()) {
            view->scrollTo(found.front());
            view->setFocus();
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(found.front()).center());
            return *view;
        }
    }
    throw std::runtime_error("no list has " + id.toStdString());
}

void EditorDriver::activate(const QString& id) const {
    const QAbstractItemView& view = point_at(id);
    QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.currentIndex()).center());
    QApplication::processEvents();
}

void EditorDriver::open_topic(const QStringList& labels) {
    press(Qt::Key_Comma, Qt::ControlModifier);
    auto& tree = find<editor::TopicTree>();
    const QTreeWidgetItem* item = tree.invisibleRootItem();
    for (const QString& label : labels) {
        int row = 0;
        while (row < item->childCount() && item->child(row)->text(0) != label) {
            ++row;
        }
        item = item->child(row);
        if (item == nullptr) {
            throw std::runtime_error("there is no topic " + label.toStdString());
        }
        tree.scrollToItem(item);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    }
}

OpenProject::OpenProject(const std::map<std::string, std::string>& files) {
    QSettings().clear();
    write("orrery.yaml", "format: 1\nname: A\n");
    for (const auto& [relative, text] : files) {
        write(relative, text);
    }
    reopen();
}

void OpenProject::reopen() {
    editor_.emplace().window.open_project(path());
    QApplication::processEvents();
}

} // namespace orrery::test
