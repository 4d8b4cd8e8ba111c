#include "editor/app/menu_maker.h"
#include "editor/document/arrange.h"
#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/document/member_edits.h"
#include "editor/document/member_names.h"
#include "editor/document/mirroring.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/removal.h"
#include "editor/document/satellites.h"
#include "editor/forms/dialogs.h"
#include "formats/io/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace orrery::editor {
namespace {

void report_pasted(ProjectView& view, const Pasted& pasted) {
    if (!pasted.refusal.empty()) {
        view.tell(
            QObject::tr("Left out %1: %2.").arg(to_qt(counted(pasted.left_out, "object")), to_qt(pasted.refusal)));
    } else if (pasted.left_out > 0) {
        view.tell(QObject::tr("Left out %1 that this level cannot take, such as a second start.")
                      .arg(to_qt(counted(pasted.left_out, "object"))));
    } else if (pasted.added == 0) {
        view.tell(QObject::tr("The clipboard holds no objects."));
    }
}

/// A short list of ids, such as “a”, “b” and 3 more.
QString named_briefly(const std::set<std::string>& ids) {
    constexpr qsizetype most_named = 3;
    QStringList names;
    for (const std::string& id : ids) {
        names << (id.empty() ? QObject::tr("the level") : QString("“%1”").arg(to_qt(id)));
    }
    const qsizetype more = names.size() - most_named;
    return more > 0 ? QObject::tr("%1 and %2 more").arg(names.first(most_named).join(", ")).arg(more)
                    : names.join(", ");
}

void report_removal(ProjectView& view, const RemovalEffects& effects, const QString& remedy) {
    QStringList sentences;
    if (!effects.waiting.empty()) {
        sentences << QObject::tr("The name of what was removed is still used by %1. %2")
                         .arg(named_briefly(effects.waiting), remedy);
    }
    if (!effects.changed.empty()) {
        sentences << QObject::tr("Changed %1 to do without it.").arg(named_briefly(effects.changed));
    }
    if (!sentences.isEmpty()) {
        view.tell(sentences.join(' '));
    }
}

void delete_selection(ProjectView& view, Document& document) {
    Diagnostics problems;
    if (selected_member(document)) {
        view.tell(deactivate_member(document)
                      ? QObject::tr("A member stays in its instance, so it is now inactive there.")
                      : QObject::tr("This member cannot be left out of one instance. Unpack the instance, or "
                                    "change the prefab."));
    } else if (const std::optional<RemovalEffects> effects =
                   remove_selection_everywhere(view.workspace(), document, problems)) {
        report_removal(view, *effects, QObject::tr("Choose in Problems what is to happen."));
    } else {
        show_failure(&view, QObject::tr("Nothing was deleted."), problems);
    }
}

QList<QAction*> clipboard_actions(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    const auto copy = [](DocumentPage& page) {
        QGuiApplication::clipboard()->setText(to_qt(selection_as_text(page.document())));
    };
    const auto cut = [copy, view](DocumentPage& page) {
        Selection with_satellites = page.document().selection();
        with_satellites.merge(satellites_of(page.document(), with_satellites));
        page.document().select(std::move(with_satellites));
        copy(page);
        report_removal(*view, cut_selection(page.document()), QObject::tr("Paste it back, or see Problems."));
    };
    const auto remove = [view](DocumentPage& page) { delete_selection(*view, page.document()); };
    const auto paste = [view](DocumentPage& page, std::optional<Pair> at) {
        report_pasted(*view,
                      paste_objects(page.document(), QGuiApplication::clipboard()->text().toStdString(), at));
    };
    const auto duplicate = [view](DocumentPage& page) {
        const double step = page.document().level()->info().usual_gap;
        report_pasted(*view, duplicate_selection(page.document(), {step, step}));
    };
    return {
        maker.on_level({"cut", QObject::tr("Cu&t"), "", {QKeySequence::Cut}}, 1, cut),
        maker.on_level({"copy", QObject::tr("&Copy"), "copy", {QKeySequence::Copy}}, 1, copy),
        maker.on_level({"paste", QObject::tr("&Paste"), "", {QKeySequence::Paste}}, 0,
                       [paste](DocumentPage& page) { paste(page, to_pair(page.level_view()->target())); }),
        maker.on_level({"paste in place", QObject::tr("Paste in P&lace"), "", {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                       0, [paste](DocumentPage& page) { paste(page, std::nullopt); }),
        maker.on_level({"duplicate", QObject::tr("D&uplicate"), "", {Qt::CTRL | Qt::Key_D}}, 1, duplicate),
        maker.on_level({"rename", QObject::tr("Re&name"), "", {Qt::Key_F2}}, 1,
                       [view](DocumentPage& /*page*/) {
                           view->docks().show(*view->docks().inspector);
                           view->docks().inspector->start_editing("id");
                       }),
        maker.on_level({"delete", QObject::tr("&Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}}, 1,
                       remove),
    };
}

QList<QAction*> arrange_actions(const MenuMaker& maker) {
    const auto align = [&maker](const QString& name, const QString& text, Qt::AlignmentFlag side) {
        return maker.on_level({"align " + name, text, "align-" + name}, 2,
                              [side](DocumentPage& page) { align_selection(page.document(), side); });
    };
    const auto spread = [&maker](const QString& name, const QString& text, Qt::Orientation way) {
        return maker.on_level({"distribute " + name, text, "spread-" + name}, 3,
                              [way](DocumentPage& page) { distribute_selection(page.document(), way); });
    };
    return {align("left", QObject::tr("Align &Left"), Qt::AlignLeft),
            align("centre", QObject::tr("Align &Centres"), Qt::AlignHCenter),
            align("right", QObject::tr("Align &Right"), Qt::AlignRight),
            align("top", QObject::tr("Align &Top"), Qt::AlignTop),
            align("middle", QObject::tr("Align &Middles"), Qt::AlignVCenter),
            align("bottom", QObject::tr("Align &Bottom"), Qt::AlignBottom),
            spread("across", QObject::tr("Distribute &Across"), Qt::Horizontal),
            spread("down", QObject::tr("Distribute &Down"), Qt::Vertical),
            maker.on_level({"ring", QObject::tr("Arrange in a Rin&g"), "ring"}, 3,
                           [](DocumentPage& page) { ring_selection(page.document()); })};
}

/// Searches the text, or the list of objects, whichever goes with the view in front.
QAction* find_action(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* find = maker.make({"find", QObject::tr("F&ind Objects"), "search", {QKeySequence::Find}}, [view] {
        view->commit_typing();
        if (view->level_view() == nullptr) {
            view->tabs().current()->text_view().start_search();
            return;
        }
        view->docks().show(*view->docks().outliner);
        view->docks().outliner->start_search();
    });
    maker.follow_front(find, [view, find] {
        const bool shows_text = view->tabs().current() != nullptr && view->tabs().current()->shows_text();
        find->setEnabled(shows_text || view->level_view() != nullptr);
        find->setText(shows_text ? QObject::tr("F&ind in the Text") : QObject::tr("F&ind Objects"));
    });
    return find;
}

QList<QAction*> mirror_actions(const MenuMaker& maker) {
    const auto command = [&maker](const MenuMaker::Entry& entry, QString (*edit)(Document&, Qt::Orientation),
                                  Qt::Orientation way) {
        return maker.on_level(entry, 1, [view = &maker.view, edit, way](DocumentPage& page) {
            if (const QString news = edit(page.document(), way); !news.isEmpty()) {
                view->tell(news);
            }
        });
    };
    const QList flips{
        command({"flip across", QObject::tr("&Flip Left to Right"), "flip-across", {Qt::SHIFT | Qt::Key_H}},
                flip_selection, Qt::Horizontal),
        command({"flip down", QObject::tr("Flip To&p to Bottom"), "flip-down", {Qt::SHIFT | Qt::Key_V}},
                flip_selection, Qt::Vertical)};
    maker.keep_keys_to_level(flips);
    return flips + QList{command({"mirror across", QObject::tr("M&irror a Copy Left to Right")}, mirror_selection,
                                 Qt::Horizontal),
                         command({"mirror down", QObject::tr("Mirror a Cop&y Top to Bottom")}, mirror_selection,
                                 Qt::Vertical)};
}

QList<QAction*> prefab_actions(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* unpack = maker.make({"unpack", QObject::tr("Unpac&k Prefab")}, [view] {
        if (Diagnostics problems;
            !unpack_selection(view->workspace(), view->tabs().current()->document(), problems)) {
            show_failure(view, QObject::tr("Nothing was unpacked."), problems);
        }
    });
    maker.follow_front(unpack, [view, unpack] {
        const Document* const document =
            view->level_view() != nullptr ? &view->tabs().current()->document() : nullptr;
        unpack->setEnabled(document != nullptr && std::ranges::any_of(document->selection(), [&](ObjectKey key) {
                               return document->level()->objects.at(key).has(Trait::Members);
                           }));
    });
    return {maker.on_level({"make prefab", QObject::tr("Make Pre&fab…"), "prefab", {Qt::CTRL | Qt::Key_K}}, 1,
                           [view](DocumentPage& /*page*/) { view->assets().make_prefab(); }),
            unpack};
}

} // namespace

void add_edit_menus(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    QAction* undo = view->histories().createUndoAction(view);
    QAction* redo = view->histories().createRedoAction(view);
    for (const auto& [action, steps] : {std::pair(undo, -1), std::pair(redo, 1)}) {
        action->disconnect(&view->histories()); // The group knows nothing of the other files that a step changes.
        QObject::connect(action, &QAction::triggered, view, [view, by = steps] {
            view->go_in_history(view->histories().activeStack()->index() + by);
        });
    }
    MenuMaker::configure(*undo, {.name = "undo", .icon = "undo", .keys = {QKeySequence::Undo}});
    MenuMaker::configure(
        *redo, {.name = "redo", .icon = "redo", .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}});
    maker.tool_bar.addActions({undo, redo});

    const QList<QAction*> clipboard = clipboard_actions(maker);
    const QList<QAction*> prefabs = prefab_actions(maker);
    QAction* all = maker.on_level({"select all", QObject::tr("Select &All"), "", {QKeySequence::SelectAll}}, 0,
                                  [](DocumentPage& page) { select_all(page.document()); });
    QAction* find = find_action(maker);
    maker.keep_keys_to_level(clipboard + QList{all});
    maker.add_menu(QObject::tr("&Edit"),
                   QList{undo, redo, maker.separator()} + clipboard +
                       QList{maker.separator(), all, find, make_search_action(maker), maker.separator()} + prefabs);
    QMenu* arrange = maker.add_menu(QObject::tr("&Arrange"),
                                    arrange_actions(maker) + QList{maker.separator()} + mirror_actions(maker));
    const QMenu* shape = make_shape_menu(maker);

    auto* on_canvas = new QMenu(view);
    on_canvas->addActions(clipboard + QList{maker.separator(), arrange->menuAction(), shape->menuAction()} +
                          prefabs);
    QObject::connect(view, &ProjectView::menu_wanted, on_canvas,
                     [on_canvas](QPoint on_screen) { on_canvas->popup(on_screen); });
}

} // namespace orrery::editor
