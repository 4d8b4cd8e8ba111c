#pragma once

#include "formats/source/field.h"

#include <QDoubleSpinBox>

namespace orrery::editor {

/// A spin box that shows a number as the file does, with no padding zeros. Accepts a decimal point or comma, and
/// arithmetic such as `60+5`. Any key can be typed, and a text that is no number is refused as a whole.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const Field& field);

    /// Emits nothing, and leaves alone what is being typed if the number is the one already held.
    void show_number(double number);

    /// Shows that several objects have different numbers. Any number that is typed then counts as a change.
    void show_mixed();
    bool is_mixed() const { return value() < range_.least; }

    void discard_typing();

protected:
    void fixup(QString& text) const override;
    StepEnabled stepEnabled() const override;
    QString textFromValue(double number) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    std::optional<double> number_in(QString text) const;
    void set_mixed(bool wants_mixed);

    Range range_;
    QString unit_;
};

} // namespace orrery::editor
