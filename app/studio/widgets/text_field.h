#pragma once

#include <QLineEdit>

#include <functional>

namespace kz {

/// One line of the world. Enter gives the keyboard back, so that Undo, the arrows and the tools' keys work
/// again.
class TextField : public QLineEdit {
public:
    /// `edited` gets the text, tidied, once it is complete. If it changes nothing, the old text comes back.
    TextField(const QString& name, int longest, const std::function<void(const QString&)>& edited);

    /// Leaves typing alone, unless the text or the part that it belongs to is another.
    void showText(const QString& text, int part = 0);

private:
    std::pair<QString, int> m_shown;
};

} // namespace kz
