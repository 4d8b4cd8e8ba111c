#include "editor/help/manual_window.h"

#include "editor/forms/widgets.h"

#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

constexpr int picture_width_px = 800;

/// Qt reads Markdown, but gives its headings no anchors, and lays it out with no room.
class PageView : public QTextBrowser {
public:
    PageView() {
        setOpenExternalLinks(true);
        setFrameShape(QFrame::NoFrame);
        setFont(QFont(font().family(), 11));
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
            dress();
            scrollToAnchor(url.fragment());
        });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), picture_width_px), Qt::SmoothTransformation);
    }

private:
    void dress() {
        QTextCursor whole(document());
        whole.beginEditBlock();
        document()->setDocumentMargin(24);
        Anchors anchors;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            dress_block(block, anchors);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                dress_table(*table);
            }
        }
        whole.endEditBlock();
    }

    void dress_block(const QTextBlock& block, Anchors& anchors) const {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchors.next(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
            format.setTopMargin(22);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(block.textList() != nullptr ? 3 : 10);
            format.setBottomMargin(format.topMargin());
        } else if (block.text() == QChar::ObjectReplacementCharacter) {
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            QTextImageFormat picture = cursor.charFormat().toImageFormat();
            picture.setWidth(static_cast<double>(picture_width_px) / cursor.currentTable()->columns() - 12);
            cursor.setCharFormat(picture);
        }
        cursor.setBlockFormat(format);
    }

    void dress_table(QTextTable& table) const {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(palette().mid());
        format.setCellPadding(5);
        format.setCellSpacing(0);
        table.setFormat(format);
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window), page_(new PageView) {
    setWindowTitle(tr("The Orrery Manual"));
    QToolButton* back = make_icon_button("undo", "page back", tr("Back"));
    QToolButton* forward = make_icon_button("redo", "page forward", tr("Forward"));
    QToolButton* contents = make_icon_button("story", "contents", tr("Contents"));
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setClearButtonEnabled(true);
    hits_->setFixedHeight(160);
    hits_->hide();

    auto* bar = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{back, forward, contents, search_}) {
        bar->addWidget(widget);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(bar);
    column->addWidget(hits_);
    column->addWidget(page_, 1);
    resize(picture_width_px + 100, 760);

    back->setShortcut(QKeySequence::Back);
    forward->setShortcut(QKeySequence::Forward);
    connect(back, &QToolButton::clicked, page_, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, page_, &QTextBrowser::forward);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(page_, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(contents, &QToolButton::clicked, this, [this] { show_page(manual_.url_for({})); });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::list_hits);
    connect(search_, &QLineEdit::returnPressed, hits_, [this] { hits_->setCurrentRow(hits_->currentRow() + 1); });
    connect(hits_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* hit) {
        if (hit != nullptr) {
            page_->setSource(hit->data(Qt::UserRole).toUrl());
        }
    });
    new QShortcut(QKeySequence::Find, search_, [this] { search_->setFocus(); });
    new QShortcut(QKeySequence::Cancel, this, [this] { close(); });
}

void ManualWindow::show_page(const QUrl& url) {
    search_->clear();
    show();
    raise();
    activateWindow();
    page_->setSource(url);
    page_->setFocus();
}

void ManualWindow::list_hits(const QString& words) {
    const QSignalBlocker quiet(hits_);
    hits_->clear();
    for (const Manual::Section& section : manual_.search(words)) {
        const bool is_top = section.heading == section.page_title;
        auto* hit =
            new QListWidgetItem(is_top ? section.heading : section.heading + "  –  " + section.page_title, hits_);
        hit->setData(Qt::UserRole, section.url);
    }
    if (hits_->count() == 0) {
        (new QListWidgetItem(tr("No section has all of those words."), hits_))->setFlags(Qt::NoItemFlags);
    }
    hits_->setVisible(!words.trimmed().isEmpty());
}

} // namespace orrery::editor
