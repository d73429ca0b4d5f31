#pragma once

#include <QWidget>

namespace kz {

class FittingChoice;
class NumberField;
class Playtester;

/// The row of a playtest's settings, which are those for matches or for endless games as the world requires.
class PlaytestFields : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestFields(Playtester& playtester);

private:
    NumberField* addField(const char* label, const char* help, int lowest, int highest);
    void showSettings();
    void applySettings();

    Playtester& m_playtester;
    NumberField* m_bots;
    FittingChoice* m_crowd;
    NumberField* m_matches;
    NumberField* m_games;
    NumberField* m_minutes;
    NumberField* m_seed;
};

} // namespace kz
