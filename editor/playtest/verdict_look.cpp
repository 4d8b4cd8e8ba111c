#include "editor/playtest/verdict_look.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"

#include <QEvent>
#include <QLabel>
#include <QPointer>

namespace orrery::editor {
namespace {

enum class Mood { Good, Doubtful, Bad };

QColor colour_for(Mood mood, const QPalette& palette) {
    constexpr std::array<QRgb, 3> on_dark{0x6FD68A, 0xF2B84B, 0xFF7080};
    constexpr std::array<QRgb, 3> on_light{0x1B7A38, 0x9A5B00, 0xC01C2E};
    return (palette.base().color().lightness() < 128 ? on_dark : on_light).at(static_cast<std::size_t>(mood));
}

VerdictLook look_of_win(const solve::Verdict& win, const QPalette& palette) {
    const QString clock = QString::number(win.clock_s, 'f', 1);
    const QString par = to_qt(format_number(std::round(win.par_s * 10) / 10));
    const QString whole_clock = QString::number(std::ceil(win.clock_s));
    const QColor colour = colour_for(win.misses_par() ? Mood::Doubtful : Mood::Good, palette);
    if (win.par_s == 0) {
        return {QObject::tr("✓ %1 s").arg(whole_clock), QObject::tr("Winnable, in %1 s. It has no par.").arg(clock),
                colour};
    }
    return {QObject::tr("✓ %1/%2 s").arg(whole_clock, par),
            (win.misses_par() ? QObject::tr("Winnable, but the best clock so far is %1 s, and par is %2 s.")
                              : QObject::tr("Winnable, with %1 s on the clock. Par is %2 s."))
                .arg(clock, par),
            colour};
}

VerdictLook look_of_verdict(const solve::Verdict& verdict, const QPalette& palette) {
    const QString reason = to_qt(verdict.reason);
    switch (verdict.kind) {
    case solve::Verdict::Kind::Won:
        return look_of_win(verdict, palette);
    case solve::Verdict::Kind::Blocked:
        return {QObject::tr("✗ blocked"), QObject::tr("It cannot be won: %1.").arg(reason),
                colour_for(Mood::Bad, palette)};
    case solve::Verdict::Kind::NotFound:
        return {QObject::tr("? no win"), QObject::tr("No win was found: %1.").arg(reason),
                colour_for(Mood::Doubtful, palette)};
    case solve::Verdict::Kind::Broken:
        break;
    }
    return {QObject::tr("✗ error"), QObject::tr("It has an error: %1.").arg(reason),
            colour_for(Mood::Bad, palette)};
}

class VerdictLabel : public QLabel {
public:
    explicit VerdictLabel(const Verdicts& verdicts) : verdicts_(&verdicts) {
        setObjectName("verdict");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMinimumHeight(2 * fontMetrics().lineSpacing()); // So that the runs below do not jump at each edit.
        connect(&verdicts, &Verdicts::changed, this, &VerdictLabel::refresh);
        hide();
    }

protected:
    void changeEvent(QEvent* event) override {
        QLabel::changeEvent(event);
        if (event->type() == QEvent::PaletteChange) { // The theme has changed.
            refresh();
        }
    }

private:
    void refresh() {
        if (!verdicts_ || parentWidget() == nullptr) {
            return;
        }
        const VerdictLook look =
            look_of(verdicts_->standing_of(verdicts_->front_level()), parentWidget()->palette());
        setText(look.sentence);
        if (QPalette colours = palette(); colours.color(foregroundRole()) != look.colour) {
            colours.setColor(foregroundRole(), look.colour);
            setPalette(colours);
        }
        setVisible(verdicts_->is_enabled() && !verdicts_->front_level().empty());
    }

    QPointer<const Verdicts> verdicts_;
};

} // namespace

VerdictLook look_of(const Verdicts::Standing& standing, const QPalette& palette) {
    const QColor grey = palette.placeholderText().color();
    if (!standing.verdict) {
        return {"…", QObject::tr("The autopilot has not judged this level yet."), grey};
    }
    const VerdictLook look = look_of_verdict(*standing.verdict, palette);
    return standing.is_current ? look
                               : VerdictLook{look.brief, QObject::tr("Out of date. %1").arg(look.sentence), grey};
}

QLabel* make_verdict_label(const Verdicts& verdicts) {
    return new VerdictLabel(verdicts);
}

} // namespace orrery::editor
