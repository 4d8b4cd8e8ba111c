#include "editor/app/theme.h"

#include "editor/forms/icons.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace orrery::editor {
namespace {

struct ThemeColours {
    QColor window;
    QColor button;
    QColor base;
    QColor alternate;
    QColor text;
    QColor dim_text;
    QColor hover;
    QColor checked;
};

constexpr ThemeColours dark_colours{{0x27, 0x2A, 0x35}, {0x35, 0x39, 0x47}, {0x1C, 0x1E, 0x26}, {0x22, 0x25, 0x2F},
                                    {0xDC, 0xE1, 0xEC}, {0x92, 0x9B, 0xB0}, {0x3A, 0x3F, 0x4F}, {0x2F, 0x56, 0x84}};
constexpr ThemeColours light_colours{{0xEC, 0xEE, 0xF3}, {0xF2, 0xF4, 0xF8}, {0xFF, 0xFF, 0xFF},
                                     {0xF1, 0xF4, 0xFA}, {0x20, 0x25, 0x31}, {0x62, 0x6B, 0x80},
                                     {0xDA, 0xDE, 0xE8}, {0xBD, 0xD5, 0xF3}};

QPalette palette_of(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternate);
    palette.setColor(QPalette::Mid, colours.hover);
    palette.setColor(QPalette::Highlight, QColor(0x3672B8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colours.dim_text);
    palette.setColor(QPalette::Link, colours.base.lightness() < 128 ? QColor(0xC8AAFF) : QColor(0x6A3FC8));
    palette.setColor(QPalette::ToolTipBase, colours.button);
    QColor disabled = colours.dim_text;
    disabled.setAlpha(160);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // Or disabled text looks embossed.
    return palette;
}

} // namespace

Theme saved_theme() {
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void apply_theme(Theme theme) {
    if (theme != saved_theme()) {
        QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    }
    const ThemeColours& colours = theme == Theme::Light ? light_colours : dark_colours;
    qApp->setStyleSheet({}); // Widgets keep their old palette while a style sheet is set.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette_of(colours));
    QApplication::setWindowIcon(QIcon(":/icons/orrery.svg"));
    qApp->setStyleSheet(
        QString(R"(
        QToolBar { border: none; padding: 2px 3px; spacing: 2px; }
        QToolBar QToolButton { padding: 4px; border-radius: 4px; }
        QToolBar QToolButton:hover { background: %1; }
        QToolBar QToolButton:checked { background: %2; }
        QToolBar #qt_toolbar_ext_button { padding: 0; background: %3; }
        QMainWindow > QTabBar::tab { padding: 4px 7px; }
        #shape-chooser QToolButton:checked { background: %2; border: none; border-radius: 3px; }
        QToolBar QToolButton:disabled { background: none; }
        QCheckBox::indicator:unchecked { border: 1px solid %3; border-radius: 2px; background: %4; }
        QTabBar::close-button { image: url(:/icons/close.svg); }
        QStatusBar::item { border: none; }
        #banner { background: %2; }
    )")
            .arg(colours.hover.name(), colours.checked.name(), colours.dim_text.name(), colours.base.name()));
}

} // namespace orrery::editor
