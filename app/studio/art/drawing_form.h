#pragma once

#include "app/studio/art/art_session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;

namespace kz {

class TextField;

/// All of a drawing but its pixels: its name, its kind and its colours.
class DrawingForm : public QWidget {
public:
    explicit DrawingForm(ArtSession& session);

    /// Puts the keyboard in the name.
    void startRenaming();

private:
    void addColourButtons();
    void refresh();
    void rename(const QString& name);
    void askForColour(size_t value);

    ArtSession& m_session;
    QFormLayout* m_form;
    TextField* m_name;
    QComboBox* m_kind;
    std::array<QToolButton*, std::tuple_size_v<ArtPalette>> m_colours{};
    QLabel* m_kindHelp;
    QCheckBox* m_turns;
    QComboBox* m_like;
};

} // namespace kz
