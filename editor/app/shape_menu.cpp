#include "editor/app/menu_maker.h"
#include "editor/document/shape_edits.h"

#include <QMenu>

namespace orrery::editor {

QMenu* make_shape_menu(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    const auto command = [&maker, view](const MenuMaker::Entry& entry, std::size_t least_selected,
                                        QString (*edit)(Document&)) {
        return maker.on_level(entry, least_selected, [view, edit](DocumentPage& page) {
            if (const QString news = edit(page.document()); !news.isEmpty()) {
                view->tell(news);
            }
        });
    };
    const QList commands{
        command({"smooth shape", QObject::tr("S&mooth"), "", {Qt::CTRL | Qt::Key_M}}, 1, smooth_selection),
        command({"simplify shape", QObject::tr("&Simplify"), "", {Qt::CTRL | Qt::Key_L}}, 1, simplify_selection),
        command({"join shapes", QObject::tr("&Join"), "", {Qt::CTRL | Qt::Key_J}}, 2, join_selection),
        command({"cut out", QObject::tr("&Cut Out"), "", {Qt::CTRL | Qt::SHIFT | Qt::Key_J}}, 2,
                cut_out_of_selection)};
    QAction* next = maker.make({"next shape", QObject::tr("Draw the &Next Kind of Shape"), "", {Qt::Key_Q}},
                               [view] { view->tools().options().choose_next_shape(); });
    const auto scale_brush = [&maker, view](const MenuMaker::Entry& entry, double factor) {
        return maker.make(entry, [view, factor] { view->tools().options().scale_brush(factor); });
    };
    const QList options{
        next, scale_brush({"smaller dig brush", QObject::tr("Smaller Dig Brush"), "", {Qt::Key_BracketLeft}}, 0.8),
        scale_brush({"larger dig brush", QObject::tr("Larger Dig Brush"), "", {Qt::Key_BracketRight}}, 1.25)};
    QMenu* menu = maker.add_menu(QObject::tr("&Shape"),
                                 commands + QList{maker.separator()} + view->tools().shape_tools() + options);
    maker.follow_front(menu, [view, actions = commands + options + QList{menu->menuAction()}] {
        for (QAction* action : actions) {
            action->setVisible(!info_of(view->level_kind()).has_ground);
        }
    });
    return menu;
}

} // namespace orrery::editor
