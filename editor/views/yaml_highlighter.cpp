#include "editor/views/yaml_highlighter.h"

#include <QApplication>
#include <QRegularExpression>

#include <array>

namespace orrery::editor {
namespace {

bool is_theme_dark() {
    return QApplication::palette().base().color().lightness() < 128;
}

struct TokenColour {
    QRgb on_dark;
    QRgb on_light;
};

/// In the order of the groups of `yaml_tokens`.
constexpr std::array<TokenColour, 5> token_colours{
    {{0xFF7585, 0xC0182F}, {0x8791A8, 0x667085}, {0x7DB8FF, 0x1558B0}, {0xA5D68A, 0x2B7020}, {0xF2B872, 0xA04A00}}};

const QRegularExpression& yaml_tokens() {
    static const QRegularExpression tokens(
        R"(^((?:<{7}|\|{7}|={7}|>{7})(?: .*)?)$)"                          // A conflict marker.
        R"(|((?<!\S)#.*))"                                                 // A comment.
        R"(|(?:^[\s-]*|(?<=[{,])\s*)([\w./-]+|"[^"]*")(?=:(?:\s|$)))"      // A key.
        R"(|(?:(?<=[\[{,:-])|^)\s*(?:("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'))"  // A quoted text.
        R"(|(?<![\w-])(-?\d+(?:\.\d+)?|true|false)(?=\s*(?:[,\]}#]|$))))", // A number or a flag.
        QRegularExpression::UseUnicodePropertiesOption);
    return tokens;
}

} // namespace

YamlHighlighter::YamlHighlighter(QPlainTextEdit& box)
    : QSyntaxHighlighter(box.document()), is_dark_(is_theme_dark()) {
    box.installEventFilter(this);
}

void YamlHighlighter::highlightBlock(const QString& line) {
    // Past these, colours would make a file slow to open. A line of sculpted terrain is very long.
    constexpr int most_lines = 20'000;
    constexpr qsizetype most_letters = 2'000;
    if (document()->blockCount() > most_lines) {
        return;
    }
    for (const QRegularExpressionMatch& token : yaml_tokens().globalMatch(line.left(most_letters))) {
        const int group = token.lastCapturedIndex();
        const TokenColour& colour = token_colours.at(static_cast<std::size_t>(group - 1));
        setFormat(static_cast<int>(token.capturedStart(group)), static_cast<int>(token.capturedLength(group)),
                  QColor(is_dark_ ? colour.on_dark : colour.on_light));
    }
}

bool YamlHighlighter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) &&
        is_dark_ != is_theme_dark()) {
        is_dark_ = !is_dark_;
        rehighlight();
    }
    return false;
}

} // namespace orrery::editor
