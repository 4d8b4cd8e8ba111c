#include "editor/help/manual.h"

#include "formats/platform/process.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace orrery::editor {

QString Anchors::next(const QString& heading) {
    static const QRegularExpression signs(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QString anchor = heading.toLower().remove(signs).replace(' ', '-');
    const int earlier = uses_[anchor]++;
    return earlier == 0 ? anchor : anchor + '-' + QString::number(earlier);
}

Manual::Manual() : folder_(QFileInfo(sibling_program("orrery-manual")).canonicalFilePath()) {
    if (!folder_.isAbsolute()) {
        return;
    }
    QStringList paths;
    for (QDirIterator files(folder_.path(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths << files.next();
    }
    paths.sort();
    for (const QString& path : paths) {
        add_page(path);
    }
}

void Manual::add_page(const QString& path) {
    static const QRegularExpression heading("^#+ (.+)");
    static const QRegularExpression index_row(R"(^\| ([^|]+) \| \[[^\]]+\]\(([^)]+)\))");
    QFile file(path);
    file.open(QIODevice::ReadOnly | QIODevice::Text);
    const QUrl page = QUrl::fromLocalFile(path);
    const bool is_index = page == url_of("look-up/index.md");
    Anchors anchors;
    QString title;
    bool is_code = false;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        is_code = is_code != line.startsWith("```");
        if (const QRegularExpressionMatch found = heading.match(line); found.hasMatch() && !is_code) {
            title = title.isEmpty() ? found.captured(1) : title;
            sections_.push_back(
                {title, found.captured(1), "", page.resolved('#' + anchors.next(found.captured(1)))});
        }
        if (!title.isEmpty()) {
            sections_.back().text += line + '\n';
        }
        if (const QRegularExpressionMatch row = index_row.match(line); is_index && row.hasMatch()) {
            topics_[row.captured(1).remove('`')] = page.resolved(row.captured(2));
        }
    }
}

QUrl Manual::url_of(const QString& link) const {
    return QUrl::fromLocalFile(folder_.path() + '/').resolved(link);
}

QUrl Manual::url_for(const QStringList& topics) const {
    const auto known =
        std::ranges::find_if(topics, [this](const QString& topic) { return topics_.contains(topic); });
    return known != topics.end() ? topics_.at(*known) : url_of("README.md");
}

std::vector<Manual::Section> Manual::search(const QString& words) const {
    static const QStringList of_questions{"a", "an", "can", "do", "how", "i", "is", "my", "the", "to", "what"};
    QStringList wanted = words.toLower().replace("color", "colour").remove('?').split(' ', Qt::SkipEmptyParts);
    wanted.removeIf([](const QString& word) { return of_questions.contains(word); });
    const auto count_in = [&wanted](const QString& text) {
        return std::ranges::count_if(wanted,
                                     [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<Section> found;
    std::ranges::copy_if(sections_, std::back_inserter(found), [&](const Section& section) {
        return !wanted.empty() && count_in(section.text) == wanted.size();
    });
    std::ranges::stable_sort(found, std::greater{},
                             [&](const Section& section) { return count_in(section.heading); });
    return found;
}

} // namespace orrery::editor
