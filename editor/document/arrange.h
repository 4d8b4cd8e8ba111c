#pragma once

#include "editor/document/document.h"

#include <QRectF>

namespace orrery::editor {

// Objects are arranged by their centres. Each call is one undo step.

/// The box around the objects' centres.
QRectF extent_of(const std::vector<Record>& objects);

/// The middle of the box around the selection's places and shapes, to the nearest half of a unit.
QPointF centre_of_selection(const Document& document);

/// Lines the selection up with one side of its extent, or with its middle.
void align_selection(Document& document, Qt::AlignmentFlag side);

/// Spaces the selection evenly between its two outermost objects.
void distribute_selection(Document& document, Qt::Orientation way);

/// Spaces the selection evenly round a circle, in the order that it lies in. With four or more, an object near the
/// middle stays put, and is the circle's centre.
void ring_selection(Document& document);

/// A ring of small objects that do not touch each other, or any of `obstacles`.
struct Belt {
    struct Circle {
        QPointF centre;
        double radius = 0;
    };

    Circle middle; ///< The belt's centre line.
    double width = 120;
    int count = 40;
    double largest_radius = 14;
    unsigned seed = 0;
};

/// Places the belt's objects. Returns fewer than `belt.count` if there is no room.
std::vector<Belt::Circle> scatter(const Belt& belt, std::vector<Belt::Circle> obstacles);

} // namespace orrery::editor
