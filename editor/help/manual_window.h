#pragma once

#include "editor/help/manual.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace orrery::editor {

/// Shows the manual, with no browser and no network.
class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget* parent);

    const Manual& manual() const { return manual_; }
    void show_page(const QUrl& url);

private:
    void list_hits(const QString& words);

    Manual manual_;
    QTextBrowser* page_;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* hits_ = new QListWidget;
};

} // namespace orrery::editor
