#pragma once

#include <QDir>
#include <QUrl>

#include <map>
#include <vector>

namespace orrery::editor {

/// Gives the headings of one page the anchors that GitHub gives them.
class Anchors {
public:
    QString next(const QString& heading);

private:
    std::map<QString, int> uses_;
};

/// The Markdown pages that are installed with the editor.
class Manual {
public:
    struct Section {
        QString page_title;
        QString heading;
        QString text;
        QUrl url;
    };

    Manual();

    bool is_installed() const { return !sections_.empty(); }

    /// `link` counts from the manual's folder, and may end in an anchor.
    QUrl url_of(const QString& link) const;

    /// The link in the index page for the first of these topics that it has, or else the contents.
    QUrl url_for(const QStringList& topics) const;

    /// The sections that have every word. Those with more of the words in their headings come first.
    std::vector<Section> search(const QString& words) const;

private:
    void add_page(const QString& path);

    QDir folder_;
    std::vector<Section> sections_;
    std::map<QString, QUrl> topics_;
};

} // namespace orrery::editor
