#pragma once

#include "app/studio/editor/model/things.h"

#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace kz {

class ArtButton;
class EditSession;
class PartForm;
class TextField;

/// Everything about the thing that is chosen in the palette.
class ThingForm : public QWidget {
public:
    explicit ThingForm(EditSession& session);

    void startRenaming();

private:
    void refresh();
    void showLook(ParameterGroup group, int index);
    void rename(const QString& name);
    void setArt(const QString& name);
    void chooseColour();
    void setColour(std::optional<uint32_t> colour);

    EditSession& m_session;
    QVBoxLayout* m_form;
    TextField* m_name;
    ArtButton* m_art;
    QToolButton* m_colour;
    QToolButton* m_usualColour;
    QWidget* m_look;
    QComboBox* m_behaviour;
    QLabel* m_help;
    std::map<ParameterGroup, PartForm*> m_parts; ///< Each is made when it is first wanted.
    std::pair<SharedWorld, ThingRef> m_shown;
};

} // namespace kz
