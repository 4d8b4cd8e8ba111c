#pragma once

#include "editor/forms/field_editor.h"

#include <QComboBox>

namespace orrery::editor {

/// Edits the name of a variable, an object or a tag. It can be typed as well as chosen, as a rule may name what is
/// yet to be made, or what only a level has.
class NameEditor final : public FieldEditor {
public:
    NameEditor(const Field& field, FormContext context);

    void show_value(const Value& value) override;
    void show_mixed(const std::vector<const Value*>& values) override;
    void commit() override;
    void discard() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show_name(const QString& name, const QString& placeholder);
    void offer_options();

    const Field& field_;
    FormContext context_;
    QComboBox* combo_ = new QComboBox;
    QStringList listed_;
    QString shown_;
};

} // namespace orrery::editor
