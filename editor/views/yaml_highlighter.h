#pragma once

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace orrery::editor {

/// Colours the keys, numbers, quoted texts, comments and conflict markers of a box of YAML, to suit the theme.
class YamlHighlighter final : public QSyntaxHighlighter {
public:
    /// The box owns the highlighter.
    explicit YamlHighlighter(QPlainTextEdit& box);

protected:
    void highlightBlock(const QString& line) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool is_dark_;
};

} // namespace orrery::editor
