#pragma once

#include "engine/world/parameters.h"

#include <QScrollArea>

class QBoxLayout;
class QComboBox;

namespace kz {

class ParameterRow;
class WorldDocument;

/// Sliders for the numbers that bear on whole matches: the match's own, the player's, and those of one other
/// part of the world, which the user chooses.
class GameForm : public QScrollArea {
    Q_OBJECT

public:
    explicit GameForm(WorldDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Part {
        ParameterGroup group = ParameterGroup::Rules;
        int index = 0;
    };

    std::vector<ParameterRow*> addRows(ParameterGroup group);
    void listParts();
    void refresh();

    WorldDocument& m_document;
    QBoxLayout* m_column;
    QComboBox* m_choice;
    std::vector<Part> m_parts; ///< As m_choice lists them.
    std::vector<ParameterRow*> m_fixedRows;
    std::vector<ParameterRow*> m_chosenRows;
};

} // namespace kz
