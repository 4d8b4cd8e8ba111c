#include "editor/app/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>

namespace orrery::editor {

void apply_theme() {
    const QColor text(0xDCE1EC);
    const QColor dim_text(0x929BB0);
    QPalette palette(QColor(0x353947), QColor(0x272A35));
    palette.setColor(QPalette::Base, QColor(0x1C1E26));
    palette.setColor(QPalette::AlternateBase, QColor(0x22252F));
    palette.setColor(QPalette::Highlight, QColor(0x3672B8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, dim_text);
    palette.setColor(QPalette::ToolTipBase, QColor(0x353947));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dim_text.darker(140));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // Or disabled text looks embossed.

    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/orrery.svg"));
    qApp->setStyleSheet(R"(
        QToolBar { border: none; padding: 3px; spacing: 2px; }
        QToolBar QToolButton { padding: 4px; border-radius: 4px; }
        QToolBar QToolButton:hover { background: #3a3f4f; }
        QToolBar QToolButton:checked { background: #2f5684; }
        QToolBar QToolButton:disabled { background: none; }
        QCheckBox::indicator:unchecked { border: 1px solid #6a7288; border-radius: 2px; background: #1c1e26; }
        QTabBar::close-button { image: url(:/icons/close.svg); }
        QStatusBar::item { border: none; }
    )");
}

} // namespace orrery::editor
