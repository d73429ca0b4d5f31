#include "app/studio/editor/panels/match_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/match_sentence.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/editor/panels/part_form.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/world/references.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

/// The match's own, with those of the player that decide how it ends.
std::vector<const Parameter*> matchParameters()
{
    std::vector<const Parameter*> all;
    for (const Parameter& parameter : parametersOf(ParameterGroup::Match, 2)) {
        all.push_back(&parameter);
        if (qstrcmp(parameter.key, "last_standing") == 0)
            all.insert(all.end(), {findParameter(ParameterGroup::Player, u"lives"),
                                   findParameter(ParameterGroup::Player, u"kill_points")});
    }
    return all;
}

} // namespace

MatchPanel::MatchPanel(EditSession& session)
    : m_session(session)
    , m_sentence(hintLabel({}, "match.sentence"))
    , m_about(new PartForm(session, ParameterGroup::World, PartForm::Folding::ShowAll))
    , m_sides(formComboBox("Sides"))
    , m_hasMatches(new QCheckBox("Play in matches that can be won"))
    , m_rules(new PartForm(session, matchParameters(), PartForm::Folding::ShowAll))
    , m_scoring(hintLabel({}, "match.scoring"))
{
    m_sentence->setProperty("role", "heading");
    m_about->findChild<QLineEdit*>()->setPlaceholderText("What should players do?");
    m_sides->addItems({"No teams", "All together"});
    for (int teams = 2; teams <= maxTeams; ++teams)
        m_sides->addItem(QString("%1 teams").arg(teams));
    m_sides->setToolTip("Each team has its name, its colour and its start in Things.");
    m_hasMatches->setAccessibleName("Matches");
    m_hasMatches->setToolTip("A match has a countdown, a winner and results, and then the next begins.");

    QVBoxLayout* form = formColumn(this);
    m_sentence->setContentsMargins(0, 0, 0, 6);
    form->addWidget(m_sentence);
    form->addWidget(m_about);
    form->addWidget(labelledRow("Sides", m_sides));
    form->addWidget(m_hasMatches);
    form->addWidget(m_scoring);
    form->addWidget(m_rules);

    connect(m_sides, &QComboBox::activated, this, &MatchPanel::setTeamCount);
    connect(m_hasMatches, &QCheckBox::clicked, this, &MatchPanel::setHasMatches);
    connect(&session, &EditSession::changed, this, &MatchPanel::refresh);
    refresh();
}

void MatchPanel::refresh()
{
    const World& world = m_session.world();
    m_sentence->setText(matchSentence(world));
    m_scoring->setText(scoringSentence(world));
    m_about->showPart(0);
    m_sides->setCurrentIndex(static_cast<int>(world.teams.size()));
    m_hasMatches->setChecked(world.match.has_value());
    if (world.match)
        m_rules->showPart(0);
    m_rules->setVisible(world.match.has_value());
    m_scoring->setVisible(world.match.has_value());
}

void MatchPanel::setTeamCount(int count)
{
    const QStringList gone = namesOf(m_session.world(), Referent::Team).mid(count);
    m_session.document().edit("Change sides", [count](World& world) {
        while (std::ssize(world.teams) > count)
            removePart(world, ParameterGroup::Team, static_cast<int>(world.teams.size()) - 1);
        while (std::ssize(world.teams) < count)
            world.teams.push_back({count == 1 ? "Heroes" : freeTeamName(world)});
    });
    if (!gone.isEmpty())
        emit m_session.notice("Deleted " + listText(gone) +
                              ", whose things now belong to no team. Undo takes that back.");
}

void MatchPanel::setHasMatches(bool on)
{
    m_session.document().edit(on ? "Play in matches" : "Play without end", [on](World& world) {
        world.match = on ? std::optional(MatchRules{.points = 10, .seconds = 300}) : std::nullopt;
        if (!on)
            world.player.lives = 0;
    });
}

} // namespace kz
