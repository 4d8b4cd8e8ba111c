#include "editor/forms/number_box.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/io/arithmetic.h"
#include "formats/io/text.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>

namespace orrery::editor {
namespace {

/// A comma is a decimal point, but in `1,500` it may as well stand for thousands.
bool has_ambiguous_comma(const QString& text) {
    static const QRegularExpression thousands(R"((?<![\d.])[1-9]\d{0,2},\d{3}(?!\d))");
    return text.contains(thousands);
}

} // namespace

NumberBox::NumberBox(const Field& field)
    : range_(field.range),
      unit_(field.unit == "degrees" ? "°" : to_qt(field.unit.empty() ? "" : ' ' + field.unit)) {
    setDecimals(field.kind == FieldKind::Integer ? 0 : 9);
    setRange(range_.least, range_.most);
    range_ = {minimum(), maximum()}; // The limits as Qt has rounded them.
    setSuffix(unit_);
    setKeyboardTracking(false);
    setAccelerated(true);
    setButtonSymbols(field.kind == FieldKind::Pair ? NoButtons : UpDownArrows);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(70);
}

void NumberBox::show_number(double number) {
    const QSignalBlocker quiet(this);
    if (minimum() < range_.least) {
        set_mixed(false);
    }
    if (number != value()) {
        setValue(number);
    }
}

void NumberBox::show_mixed() {
    if (const QSignalBlocker quiet(this); !is_mixed()) {
        set_mixed(true);
        setValue(minimum());
    }
}

/// A mixed box holds a value below its range, which differs from any that can be typed.
void NumberBox::set_mixed(bool wants_mixed) {
    setMinimum(wants_mixed ? range_.least - 1 : range_.least);
    setSuffix(wants_mixed ? QString() : unit_);
    lineEdit()->setPlaceholderText(wants_mixed ? mixed_text() : QString());
}

std::optional<double> NumberBox::number_in(QString text) const {
    if (!specialValueText().isEmpty() && text == specialValueText()) {
        return range_.least;
    }
    // The unit may come after any number, as when `+25` is typed at the end of `400 px`.
    text = text.mid(text.startsWith(prefix()) ? prefix().size() : 0);
    if (!unit_.isEmpty()) {
        text.replace(unit_.trimmed(), " ");
    }
    if (has_ambiguous_comma(text)) {
        return std::nullopt;
    }
    const std::optional<double> number = evaluate_arithmetic(text.replace(',', '.').toStdString());
    if (!number) {
        return std::nullopt;
    }
    return QString::number(std::clamp(*number, range_.least, range_.most), 'f', decimals()).toDouble() +
           0.0; // Never -0.
}

QString NumberBox::textFromValue(double number) const {
    return number < range_.least ? QString() : to_qt(format_number(number));
}

double NumberBox::valueFromText(const QString& text) const {
    return number_in(text).value_or(value());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    return number_in(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

/// Qt calls this for an entry that is refused, and then shows the old number.
void NumberBox::fixup(QString& /*text*/) const {
    if (!cleanText().isEmpty()) {
        const QString reason = has_ambiguous_comma(cleanText())
                                   ? tr("The comma in “%1” could mean two things. Leave it out, or type a point.")
                                   : tr("“%1” is not a number, or a sum such as 60+5.");
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plain_tool_tip(reason.arg(cleanText())));
    }
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const {
    return is_mixed() ? StepNone : QDoubleSpinBox::stepEnabled();
}

void NumberBox::discard_typing() {
    setValue(value()); // Rewrites the text.
}

} // namespace orrery::editor
