#pragma once

#include "editor/document/document.h"

#include <QElapsedTimer>
#include <QUndoCommand>

#include <chrono>

namespace orrery::editor {

/// Commands in a row with the same gesture become one undo step, such as all the moves of a drag.
using Gesture = int;

inline constexpr Gesture no_gesture = -1;

Gesture begin_gesture();

/// Whether the latest step of a history is that gesture's.
bool is_under_way(const QUndoStack& history, Gesture gesture);

/// Undoes a gesture that is under way, and leaves nothing to redo.
void take_back(QUndoStack& history, Gesture gesture);

/// Gives edits that come close together one gesture, as for typing or the steps of a spin box.
class Burst {
public:
    /// A pause longer than `longest_pause` starts a new gesture.
    explicit Burst(std::chrono::milliseconds longest_pause) : longest_pause_(longest_pause) {}

    /// The gesture for an edit that is made now.
    Gesture gesture();

    void end() { since_edit_.invalidate(); }

private:
    std::chrono::milliseconds longest_pause_;
    QElapsedTimer since_edit_;
    Gesture gesture_ = no_gesture;
};

/// Holds the state that the document does not have at present, and exchanges it both to redo and to undo.
class SwapCommand : public QUndoCommand {
public:
    SwapCommand(Document& document, const QString& label, Gesture gesture)
        : QUndoCommand(label), document_(document), gesture_(gesture) {}

    void redo() final { swap(); }
    void undo() final { swap(); }
    int id() const final { return gesture_; }

protected:
    Document& document() const { return document_; }

private:
    virtual void swap() = 0;

    Document& document_;
    Gesture gesture_;
};

/// An empty state means that the object does not exist, so one map can add, change and remove objects.
using ObjectStates = std::map<ObjectKey, std::optional<Record>>;

/// Swaps objects and selects them, so that the user sees what was undone. The keys in `unselected` are left out.
class SwapObjects final : public SwapCommand {
public:
    SwapObjects(Document& document, const QString& label, ObjectStates states, Gesture gesture,
                Selection unselected = {})
        : SwapCommand(document, label, gesture), states_(std::move(states)), unselected_(std::move(unselected)) {}

    bool mergeWith(const QUndoCommand* next) override;

private:
    void swap() override;

    ObjectStates states_;
    Selection unselected_;
};

class SwapSettings final : public SwapCommand {
public:
    /// Deselects, so that the inspector shows the settings, unless this is a part of a change to objects.
    SwapSettings(Document& document, const QString& label, Record settings, Gesture gesture,
                 bool keeps_selection = false)
        : SwapCommand(document, label, gesture),
          settings_(std::move(settings)),
          keeps_selection_(keeps_selection) {}

    bool mergeWith(const QUndoCommand* next) override;

private:
    void swap() override;

    Record settings_;
    bool keeps_selection_;
};

class SwapContent final : public SwapCommand {
public:
    SwapContent(Document& document, const QString& label, Content content, Gesture gesture)
        : SwapCommand(document, label, gesture), content_(std::move(content)) {}

    bool mergeWith(const QUndoCommand* next) override;

private:
    void swap() override;

    Content content_;
};

} // namespace orrery::editor
