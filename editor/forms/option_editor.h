#pragma once

#include "editor/forms/field_editor.h"
#include "editor/forms/searching_combo_box.h"

namespace orrery::editor {

/// Edits a choice or a reference. A long list of options is only made when it is about to be used.
/// A field for an asset takes a drop of one, or of a file to import.
class OptionEditor final : public FieldEditor {
public:
    OptionEditor(const Field& field, FormContext context);

    void show_value(const Value& value) override { show_option(value.as<std::string>()); }
    void show_mixed(const std::vector<const Value*>& /*values*/) override { show_option(std::nullopt); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool names_objects() const;
    void show_option(const std::optional<std::string>& id);
    void label_option(int index);
    void fill(bool has_all);
    void take_file(const QString& path);

    const Field& field_;
    FormContext context_;
    SearchingComboBox* combo_ = new SearchingComboBox;
    std::vector<std::string> listed_;
    std::optional<std::string> shown_; ///< Nothing while the values are mixed.
};

} // namespace orrery::editor
