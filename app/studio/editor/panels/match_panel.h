#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace kz {

class EditSession;
class PartForm;

/// Who plays against whom and how a game is won, as a sentence and as a form.
class MatchPanel : public QWidget {
public:
    explicit MatchPanel(EditSession& session);

private:
    void refresh();
    void setTeamCount(int count);
    void setHasMatches(bool on);

    EditSession& m_session;
    QLabel* m_sentence;
    PartForm* m_about;
    QComboBox* m_sides;
    QCheckBox* m_hasMatches;
    PartForm* m_rules;
    QLabel* m_scoring;
};

} // namespace kz
