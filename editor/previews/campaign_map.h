#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace orrery::editor {

/// A row of levels for each galaxy, and one for those that are in none. Dragging a level changes the order of play.
class CampaignMap final : public QWidget {
    Q_OBJECT

public:
    /// A card's position. The row is a galaxy's index, or one past the last for levels in no galaxy.
    struct Slot {
        std::size_t row = 0;
        std::size_t place = 0;
    };

    explicit CampaignMap(Workspace& workspace) : workspace_(workspace) {}

    void show_campaign(std::optional<std::size_t> chosen_galaxy);
    QRect card_place(Slot slot) const;

Q_SIGNALS:
    /// `to` is counted with the level still in its old place.
    void level_moved(const std::string& id, orrery::editor::CampaignMap::Slot from,
                     orrery::editor::CampaignMap::Slot to);

    void level_chosen(const std::string& id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Card {
        QString name;
        QImage picture;
    };

    struct Row {
        QString title;
        std::vector<std::string> levels;
    };

    const Card& card_for(const std::string& id);
    std::size_t columns() const;
    int top_of(std::size_t row) const;
    std::optional<Slot> card_at(QPoint px) const;
    Slot gap_at(QPoint px) const;

    Workspace& workspace_;
    std::vector<Row> rows_;
    std::optional<std::size_t> chosen_;
    std::map<std::string, Card> cards_; ///< Cleared when the map is hidden, as other tabs edit the levels.
    std::optional<Slot> held_;
    std::optional<QPoint> dragged_px_;
};

} // namespace orrery::editor
