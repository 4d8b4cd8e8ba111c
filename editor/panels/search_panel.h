#pragma once

#include "editor/panels/hit_model.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace orrery::editor {

/// Finds and replaces across the project. While it shows, it searches again after each edit, a few files at a time,
/// so that it never holds the window up.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workspace& workspace);

    /// Puts the cursor in the text to find.
    void start_search();

    bool is_searching() const { return delay_.isActive() || pacer_.isActive(); }

Q_SIGNALS:
    /// `hit` is empty for a file.
    void chosen(const std::string& path, const orrery::editor::Hit& hit);

    /// The user pressed Escape.
    void dismissed();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void lay_out();
    void offer_names();
    void take_query();
    void search_soon();
    void restart();
    void search_some();
    void show_results();
    void show_state();
    void choose(const QModelIndex& index);
    void replace();

    ProjectSearch search_;
    Query query_;
    bool is_new_query_ = false;
    std::vector<std::string> paths_left_; ///< Last first.
    std::vector<FileHits> found_;
    QStringList unread_;
    QTimer delay_;
    QTimer pacer_;
    bool has_just_ticked_ = false;

    QLineEdit* text_ = new QLineEdit;
    QCheckBox* case_ = new QCheckBox(tr("Aa"));
    QComboBox* type_ = new QComboBox;
    QComboBox* tag_ = new QComboBox;
    QComboBox* field_ = new QComboBox;
    QLineEdit* replacement_ = new QLineEdit;
    QPushButton* replace_ = new QPushButton;
    QLabel* summary_;
    QLabel* mistake_;
    QTreeView* list_ = new QTreeView;
    HitModel* model_ = new HitModel(this);
};

} // namespace orrery::editor
